#!/usr/bin/env bash
# Counts losses on time in games of Stockfish against itself at 1+0.01, one game a core.
#     tests/bench/clock.sh [GAMES]
# shellcheck source=tests/bench/scratch.sh
source "$(dirname "$0")/scratch.sh"

need stockfish
start_database
"$ARBITER" run - >/dev/null <<<"{games: ${1:-200}, each: {tc: 1+0.01},
    players: [{command: stockfish}, {command: stockfish}]}"
"$ARBITER" sql "SELECT count(*) AS games, count(*) FILTER (WHERE termination = 'time_forfeit')
    AS lost_on_time, (SELECT min(clock_ms) FROM moves) AS lowest_clock_ms FROM games"
"$ARBITER" sql "SELECT game_number, kind, detail FROM faults"
