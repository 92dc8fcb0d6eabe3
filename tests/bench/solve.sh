#!/usr/bin/env bash
# Solves sets of Othello endings, checks each score, and prints the mean nodes and CPU time of each
# set. The FFO sets need ARBITER_PUBLIC_DATA. With EDAX, a command that runs Edax, its time stands
# beside Arbiter's. Each program's start-up is taken off. Exits 1 if a score is wrong.
#     tests/bench/solve.sh [OBF FILE...]
# shellcheck source=tests/bench/scratch.sh
source "$(dirname "$0")/scratch.sh"

FFO=${ARBITER_PUBLIC_DATA:-}/othello/ffo.tsv

# choose NAME TABLE CONDITION: both tables have the board, the mover, the score and the best moves
# in columns 3 to 6.
choose() {
    awk -F '\t' "NR > 1 && ($3)"' { split($6, best, ",")
        print $3, $4 ";", $6 == "none" ? "" : best[1] ":" $5 ";" }' "$2" >"$SCRATCH/$1"
    SETS+=("$SCRATCH/$1")
}

# cpu_seconds COMMAND...: its output is left in $SCRATCH/out.
cpu_seconds() {
    local TIMEFORMAT='%3U %3S'
    { time "$@" >"$SCRATCH/out" 2>&3; } 3>&2 2>"$SCRATCH/time" || return
    awk '{ print $1 + $2 }' "$SCRATCH/time"
}

edax_seconds() {
    local command
    read -ra command <<<"$EDAX"
    cpu_seconds "${command[@]}" -n 1 -l 60 -solve "$1" 2>/dev/null
}

SETS=("$@")
# shellcheck disable=SC2016 # The conditions are awk's.
if ((!$#)); then
    OWN=$ROOT/tests/data/othello/endgames.tsv
    choose endgames-all "$OWN" 1
    choose endgames-14 "$OWN" '$1 == "normal" && $2 == 14'
    choose endgames-20 "$OWN" '$1 == "normal" && $2 == 20'
    if [[ -f $FFO ]]; then
        choose ffo-1-19 "$FFO" '$1 <= 19'
        choose ffo-40-44 "$FFO" '$1 >= 40 && $1 <= 44'
    else
        echo "without ARBITER_PUBLIC_DATA the FFO sets are left out" >&2
    fi
fi

: >"$SCRATCH/empty"
OUR_START=$(cpu_seconds "$ARBITER" --version)
[[ -z ${EDAX:-} ]] || EDAX_START=$(edax_seconds "$SCRATCH/empty")
printf '%-16s %9s %12s %10s %10s\n' Set Positions Nodes ms "${EDAX:+Edax ms}"
for set in "${SETS[@]}"; do
    seconds=$(cpu_seconds "$ARBITER" solve "$set" --json)
    figures=$(jq -r '.positions | [length, (map(.nodes) | add / length)] | @tsv' "$SCRATCH/out")
    edax=
    [[ -z ${EDAX:-} ]] || edax=$(edax_seconds "$set")
    awk -v name="${set##*/}" -v ours="$seconds" -v our_start="$OUR_START" \
        -v edax="$edax" -v start="${EDAX_START:-0}" '{
        printf "%-16s %9d %12.0f %10.1f", name, $1, $2, 1000 * (ours - our_start) / $1
        print edax == "" ? "" : sprintf(" %10.1f", 1000 * (edax - start) / $1) }' <<<"$figures"
done
