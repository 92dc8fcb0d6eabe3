#!/usr/bin/env bash
# Plays a job and compares its ratings with those that Ordo, which must be on the PATH, finds in the
# exported PGN. Exits 1 if any two differ by more than 2 Elo. Without a job it plays a round robin
# of bots. Every score should lie between 10% and 90%.
#     tests/bench/ratings.sh [JOB [OPTIONS OF RUN...]]
# shellcheck source=tests/bench/scratch.sh
source "$(dirname "$0")/scratch.sh"

BOTS='{name: bots, seed: 1, rounds: 50, each: {bot: medium}, players: [{name: a, nodes: 500},
    {name: b, nodes: 700}, {name: c, nodes: 1000}, {name: d, nodes: 1400}, {name: e, nodes: 2000}]}'

need ordo
start_database

(($#)) || set -- -
"$ARBITER" run "$@" --json <<<"$BOTS" >"$SCRATCH/report.json"
"$ARBITER" export last --format pgn -o "$SCRATCH/games.pgn"

# Ordo's scale is the lead that scores 76%, which on the Elo scale is 400 log10(76 / 24).
ordo --quiet --average 0 --white 0 --scale 200.2409 --decimals 3 \
    --pgn "$SCRATCH/games.pgn" --csv "$SCRATCH/ordo.csv" >/dev/null

jq -r --rawfile csv "$SCRATCH/ordo.csv" '
    ($csv | [scan("\n[0-9]+,\"(.*?)\",([-.0-9]+)") | {(.[0]): (.[1] | tonumber)}] | add) as $ordo
    | .standings[] | [.player, 100 * .score, .elo, $ordo[.player], .elo - $ordo[.player]] | @tsv' \
    "$SCRATCH/report.json" |
    awk -F '\t' '
        BEGIN { printf "%-24s %7s %9s %9s\n", "Player", "Score", "Arbiter", "Ordo" }
        { printf "%-24s %6.1f%% %9.3f %9.3f\n", $1, $2, $3, $4 }
        $5 * $5 > most * most { most = $5 < 0 ? -$5 : $5 }
        END { printf "Largest difference: %.3f Elo\n", most; exit most > 2 }'
