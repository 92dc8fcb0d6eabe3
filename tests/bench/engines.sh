#!/usr/bin/env bash
# What running outside engines costs. It needs the tests built, and fastchess and stockfish on the PATH.
#     tests/bench/engines.sh cpu      CPU a ply with an engine that answers at once, beside fastchess
#     tests/bench/engines.sh clock    losses on time in 200 games at 1+0.01, one game a core
set -euo pipefail
export LC_ALL=C PATH=$PATH:/usr/games

ROOT=$(cd "$(dirname "$0")/../.." && pwd)
ARBITER=${ARBITER:-$ROOT/build/arbiter}
INSTANT=${SCRIPTED_ENGINE:-$(dirname "$ARBITER")/tests/scripted_engine}
SCRATCH=$(mktemp -d)
export ARBITER_HOME=$SCRATCH/home
unset ARBITER_DB
trap '"$ARBITER" db stop 2>/dev/null; rm -rf "$SCRATCH"' EXIT
cd "$SCRATCH"
"$ARBITER" db start 2>/dev/null

answer() { "$ARBITER" sql --csv "$1" | tail -n 1; }

# own_cpu_us COMMAND...: the CPU time of the command and of any worker that it starts, without their
# engines', as last seen before each ended.
own_cpu_us() {
    "$@" >output 2>&1 &
    local runner=$! pid fields sum=0
    local -A ticks=()
    while kill -0 "$runner" 2>/dev/null; do
        for pid in "$runner" $(pgrep -P "$runner" -f '^arbiter worker' || true); do
            read -ra fields 2>/dev/null <"/proc/$pid/stat" && ticks[$pid]=$((fields[13] + fields[14]))
        done
        sleep 0.05
    done
    wait "$runner"
    for pid in "${!ticks[@]}"; do sum=$((sum + ticks[$pid])); done
    echo $((sum * 1000000 / $(getconf CLK_TCK)))
}

cpu() {
    local flags=(-engine cmd="$INSTANT" name=a -engine cmd="$INSTANT" name=b -each tc=100+1
        -rounds 150 -repeat -concurrency 1 -openings file="$ROOT/jobs/examples/classics.pgn" format=pgn)
    local ours theirs plies
    ours=$(own_cpu_us "$ARBITER" match "${flags[@]}")
    plies=$(answer "SELECT sum(plies - book_plies) FROM games")
    theirs=$(own_cpu_us fastchess "${flags[@]}" -pgnout file=theirs.pgn)
    [[ $(awk -F'"' '/^\[PlyCount/ { sum += $2 } END { print sum }' theirs.pgn) == $(answer "SELECT sum(plies) FROM games") ]] ||
        { echo "the two runners played different games" >&2 && exit 1; }
    printf '%d plies: Arbiter (broker and worker) %.1f us a ply, fastchess %.1f us\n' "$plies" \
        "$(jq -n "$ours / $plies")" "$(jq -n "$theirs / $plies")"
}

clock() {
    echo '{games: 200, players: [{command: stockfish}, {command: stockfish}], each: {tc: 1+0.01}}' |
        "$ARBITER" run - >/dev/null
    "$ARBITER" sql "SELECT count(*) AS games, count(*) FILTER (WHERE termination = 'time_forfeit')
        AS lost_on_time, (SELECT min(clock_ms) FROM moves) AS lowest_clock_ms FROM games"
    "$ARBITER" sql "SELECT game_number, kind, detail FROM faults"
}

case ${1:-} in
cpu | clock) "$1" ;;
*) sed -n '2,4s/^# //p' "$ROOT/tests/bench/engines.sh" >&2 && exit 2 ;;
esac
