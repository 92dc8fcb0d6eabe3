# shellcheck shell=bash
# Every benchmark sources this first. It gets a folder, SCRATCH, with a private database that go
# when it ends.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C PATH=$PATH:/usr/games

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
ARBITER=$(realpath -m "${ARBITER:-$ROOT/build/arbiter}")
[[ -x $ARBITER ]] || { echo "$ARBITER is not there: build it, or set ARBITER" >&2 && exit 2; }
SCRATCH=$(mktemp -d)
export ARBITER_HOME=$SCRATCH/home
unset ARBITER_DB

remove_scratch() {
    [[ ! -d $ARBITER_HOME ]] || "$ARBITER" db stop >/dev/null 2>&1 || true
    rm -rf "$SCRATCH"
}
trap remove_scratch EXIT

# need PROGRAM...
need() {
    local program
    for program; do
        command -v "$program" >/dev/null || { echo "$program is not on the PATH" >&2 && exit 2; }
    done
}

# quietly COMMAND...: leaves its output in $SCRATCH/output, and shows the end of it on a failure.
quietly() {
    "$@" >"$SCRATCH/output" 2>&1 || { tail -n 20 "$SCRATCH/output" >&2 && return 1; }
}

start_database() { quietly "$ARBITER" db start; }

# query SQL: the rows as CSV, without the header.
query() { "$ARBITER" sql --csv "$1" | tail -n +2; }
