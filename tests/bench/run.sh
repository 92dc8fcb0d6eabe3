#!/usr/bin/env bash
# Measures Arbiter beside Stockfish, which must be on the PATH. Use an otherwise idle machine.
#     tests/bench/run.sh [BOOK]
set -euo pipefail
export LC_ALL=C PATH=$PATH:/usr/games

ROOT=$(cd "$(dirname "$0")/../.." && pwd)
ARBITER=${ARBITER:-$ROOT/build/arbiter}
OPENINGS='{random_plies: 8}'
[[ -z ${1:-} ]] || OPENINGS=$(jq -nc --arg file "$(realpath "$1")" '{$file}')
REPEATS=5
START='rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'
KIWIPETE='r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'

command -v stockfish >/dev/null || { echo "stockfish is not on the PATH" >&2 && exit 2; }
ARBITER_HOME=$(mktemp -d)
export ARBITER_HOME
unset ARBITER_DB
trap '"$ARBITER" db stop 2>/dev/null; rm -rf "$ARBITER_HOME"' EXIT
"$ARBITER" db start 2>/dev/null

# seconds COMMAND...: the median wall time of the whole command.
seconds() {
    local began
    for _ in $(seq $REPEATS); do
        began=$EPOCHREALTIME
        "$@" >/dev/null 2>&1
        jq -n "$EPOCHREALTIME - $began"
    done | sort -g | sed -n "$((REPEATS / 2 + 1))p"
}

# row TITLE FORMAT EXPRESSION
row() { printf "%-58s $2\n" "$1" "$(jq -n "$3")"; }

stockfish_perft() { printf 'position fen %s\ngo perft %s\nquit\n' "$1" "$2" | stockfish; }

# play PLAYERS GAMES
play() {
    echo "{name: bench, seed: 1, players: [$1], games: $2, openings: $OPENINGS}" | "$ARBITER" run - --json
}

of_last_run() { "$ARBITER" sql --csv "$1 AND run_id = (SELECT max(id) FROM runs)" | tail -n 1; }

start_up=$(seconds stockfish quit)
compare_perft() {
    local theirs ours
    theirs=$(seconds stockfish_perft "$2" "$3")
    ours=$(seconds "$ARBITER" perft chess "$3" --position "$2")
    row "Perft $3, $1: Stockfish, less its start-up" '%.3f s' "$theirs - $start_up"
    row "Perft $3, $1: Arbiter" '%.3f s' "$ours"
    row "Perft $3, $1: times as fast" '%.1f' "($theirs - $start_up) / $ours"
}
compare_perft "the start" "$START" 6
compare_perft Kiwipete "$KIWIPETE" 5
row "Perft 11, Othello: million leaves a second" '%.0f' "212.2588 / $(seconds "$ARBITER" perft othello 11)"

# match STRONGER WEAKER GAMES
match() {
    local score
    score=$(play "$1, $2" "$3" 2>/dev/null | jq '.pairings[0] | (.wins + .draws / 2) / (.wins + .draws + .losses)')
    row "$1 against $2, $3 games: score" '%.1f%%' "100 * $score"
    [[ $1 == easy ]] || row "$1 against $2: time a move" '%.2f ms' \
        "$(of_last_run "SELECT avg(time_us) / 1000 FROM moves WHERE player = '$1'")"
}
match easy random 10000
match medium easy 2000
match hard medium 200

row "100000 easy games played, checked and stored, $(nproc) cores" '%.0f a second' \
    "100000 / $(seconds play 'easy, easy' 100000)"
