#!/usr/bin/env bash
# Measures Arbiter beside its peers and against its targets, as the tables of docs/performance.md.
#     tests/bench/run.sh [--scale FRACTION] [--repeats N] [ROW...]
# Rows, all by default: perft random bots store engines cores start large memory pages watching capacity
# Peers come from the PATH: stockfish, mperft, c-chess-cli, fastchess. Use an idle machine, and build
# the tests first. --scale 0.1 plays a tenth of the games. Exits 1 if a target is missed.
# shellcheck source=tests/bench/scratch.sh
source "$(dirname "$0")/scratch.sh"
# shellcheck source=tests/bench/meter.sh
source "$ROOT/tests/bench/meter.sh"
# shellcheck source=tests/bench/table.sh
source "$ROOT/tests/bench/table.sh"
# shellcheck source=tests/bench/workloads.sh
source "$ROOT/tests/bench/workloads.sh"
# shellcheck source=tests/bench/rows/rules.sh
source "$ROOT/tests/bench/rows/rules.sh"
# shellcheck source=tests/bench/rows/bots.sh
source "$ROOT/tests/bench/rows/bots.sh"
# shellcheck source=tests/bench/rows/engines.sh
source "$ROOT/tests/bench/rows/engines.sh"
# shellcheck source=tests/bench/rows/runs.sh
source "$ROOT/tests/bench/rows/runs.sh"
# shellcheck source=tests/bench/rows/dashboards.sh
source "$ROOT/tests/bench/rows/dashboards.sh"
# shellcheck source=tests/bench/rows/capacity.sh
source "$ROOT/tests/bench/rows/capacity.sh"

ROWS=(perft random bots store engines cores start large memory pages watching capacity)
SCALE=1 REPEATS=3
declare -A CHOSEN=()

usage() { sed -n '2,6s/^# //p' "$ROOT/tests/bench/run.sh"; }

refuse() { echo "$1" >&2 && usage >&2 && exit 2; }

read_arguments() {
    while (($#)); do
        case $1 in
        -h | --help) usage && exit 0 ;;
        --scale)
            if [[ ! ${2:-} =~ ^[0-9]*\.?[0-9]+$ ]] || ! holds "$2 > 0 && $2 <= 10"; then
                refuse "--scale takes a number above 0, up to 10"
            fi
            SCALE=$2 && shift
            ;;
        --repeats)
            [[ ${2:-} =~ ^[1-9][0-9]?$ ]] || refuse "--repeats takes a whole number from 1 to 99"
            REPEATS=$2 && shift
            ;;
        *)
            [[ $1 =~ ^[a-z]+$ && " ${ROWS[*]} " == *" $1 "* ]] || refuse "there is no row \"$1\""
            CHOSEN[$1]=1
            ;;
        esac
        shift
    done
}

read_arguments "$@"
need curl jq pgrep taskset
trap 'end_metered; remove_scratch' EXIT
cd "$SCRATCH"
: >notes
start_database
for name in "${ROWS[@]}"; do
    if ((!${#CHOSEN[@]})) || [[ ${CHOSEN[$name]:-} ]]; then "measure_$name"; fi
done
holds "$SCALE == 1" || note "The games were scaled by $SCALE; the targets are meant for a scale of 1."
note "$("$ARBITER" --version | sed -n 1p), $(nproc) cores of $(sed -n 's/^model name\s*: //p' /proc/cpuinfo | sed -n 1p), $SECONDS s in all."
echo
cat notes
[[ ! -e missed ]]
