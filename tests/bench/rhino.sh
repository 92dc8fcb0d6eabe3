#!/usr/bin/env bash
# Plays a bot against gtp-rhino, then has gtp-rhino score each stored game. Prints the counts as JSON,
# and fails on a fault or a score that differs.
#     tests/bench/rhino.sh [GAMES [BOT [LEVEL]]]
# shellcheck source=tests/bench/scratch.sh
source "$(dirname "$0")/scratch.sh"

cd "$SCRATCH"

cat >job.yaml <<END
game: othello
seed: 1
games: ${1:-200}
players: [{command: gtp-rhino, args: [-l, ${3:-1}, -b, 0]}, ${2:-random}]
END
start_database
"$ARBITER" run job.yaml >run.log 2>&1 || { cat run.log >&2 && exit 1; }

query "SELECT moves FROM games ORDER BY game_number" | awk '{
    print "clear_board"
    for (i = 1; i <= NF; i++) if ($i != "pass") print "play", (i % 2 ? "black" : "white"), $i
    print "final_score"
} END { print "quit" }' | gtp-rhino | sed -n -E 's/^(= +([^ ]+)|(\?.*)).*/\2\3/p' >theirs
query "SELECT CASE WHEN black_discs = white_discs THEN '0'
        WHEN result = 'black' THEN 'B+' || 64 - 2 * white_discs
        ELSE 'W+' || 64 - 2 * black_discs END
    FROM games ORDER BY game_number" >ours
diff ours theirs >&2

query "SELECT count(*), count(*) FILTER (WHERE moves LIKE '%pass%'),
        count(*) FILTER (WHERE black_discs + white_discs < 64), (SELECT count(*) FROM faults)
    FROM games" | jq -cR --argjson agreed "$(wc -l <theirs)" 'split(",") | map(tonumber) |
    {games: .[0], with_passes: .[1], ended_early: .[2], faults: .[3], scores_agreed: $agreed}' |
    tee counts.json
jq -e '.faults == 0 and .games == .scores_agreed' counts.json >/dev/null
