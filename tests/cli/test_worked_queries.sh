#!/usr/bin/env bash
# Runs each query of docs/queries.md on played games, and checks it against the report and the export.
# The conditions are jq, whose variables the shell must leave alone.
# shellcheck disable=SC2016
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
keep_database

PAGE=$ROOT/docs/queries.md
GAMES=$SCRATCH/games.json
REPORT=$SCRATCH/report.json
PGN=$SCRATCH/games.pgn

play_runs() (
    set -e
    cd "$SCRATCH"
    cat >match.yaml <<END
seed: 3
games: 24
players: [{name: dev, bot: medium, nodes: 300}, {name: base, bot: medium, nodes: 400}]
openings: {file: $ROOT/jobs/examples/classics.pgn}
adjudication: {max_plies: 160}
END
    arbiter run match.yaml --games 12 --tag branch=main
    arbiter extend 1 --games 12 --json >"$REPORT"
    arbiter export 1 --format jsonl | jq -s . >"$GAMES"
    arbiter export 1 -o "$PGN"
    arbiter index 1

    cat >cheat <<'END'
#!/bin/sh
while read -r word _; do
    case $word in
    uci) echo uciok ;;
    isready) echo readyok ;;
    go) echo bestmove a1h7 ;;
    quit) exit ;;
    esac
done
END
    chmod +x cheat
    echo '{seed: 1, games: 2, players: [{name: dev, command: ./cheat, depth: 1}, easy]}' >cheat.yaml
    arbiter run cheat.yaml --tag branch=broken
)
play_runs >"$SCRATCH/played" 2>&1
[[ -s $PGN ]] || fail "$(cat "$SCRATCH/played")"

# check HEADING CONDITION: the query under the heading has rows, and they meet jq's CONDITION. That
# may use $report, $dev (its standing) and $games, each of which has dev's `points`.
check() {
    awk -v heading="## $1" '/^#/ { here = $0 == heading } /^```$/ { inside = 0 }
        here && inside; /^```sql$/ { inside = 1 }' "$PAGE" | arbiter sql --json >rows.json
    jq -e --slurpfile reports "$REPORT" --slurpfile exports "$GAMES" '$reports[0] as $report
        | ($report.standings[] | select(.player == "dev")) as $dev
        | ($exports[0] | map(.points = if .result == "draw" then 0.5
            elif .[.result] == "dev" then 1 else 0 end)) as $games
        | length > 0 and ('"$2"')' rows.json >/dev/null || fail "$1: $(jq -c . rows.json)"
}

# dev_moves: a line for each of dev's own moves in the PGN: game, ply, score, depth.
dev_moves() {
    awk '/^\[White / { game++; ply = 0; side = /"dev"/ } /^\[/ { next }
        { for (i = 1; i <= NF; i++) {
            if ($i ~ /^[a-hKQRBNO][-a-h1-8xO=QRBN]*[1-8OQRBN][+#]?$/) ply++
            if ($i ~ /^[{].*\// && ply % 2 == side) {
                split(substr($i, 2), part, "/")
                print game, ply, part[1] ~ /M/ ? "null" : sprintf("%.0f", part[1] * 100), part[2] + 0
            } } }' "$PGN" | jq -Rsc '[split("\n")[] | select(. != "") | split(" ") | map(fromjson)
                | {game: .[0], ply: .[1], score: .[2], depth: .[3]}]'
}

test_every_query_on_the_page_is_checked_here() {
    expect_equal "$(sed -n 's/^## //p' "$PAGE" | sort)" \
        "$(sed -n "s/^    check '\([^']*\)'.*/\1/p" "$ROOT/tests/cli/test_worked_queries.sh" | sort)"
    expect_equal "$(grep -c '^## ' "$PAGE")" "$(grep -c '^```sql' "$PAGE")"
}

test_the_schema_page_lists_the_columns_that_the_views_have() {
    expect_equal "$(query "SELECT table_name || ' ' || string_agg(column_name, ' ' ORDER BY ordinal_position)
        FROM information_schema.columns WHERE table_schema = 'arbiter' GROUP BY table_name" | sort)" \
        "$(awk -F ' *[|] *' '/^[|] `/ { print $2, $4 }' "$ROOT/docs/sql.md" | tr -d '`,' | sort)"
}

test_the_queries_about_results_agree_with_the_games() {
    check 'How wins, draws and losses come about' '[map(.wins), map(.draws), map(.losses) | add]
        == [$dev.wins, $dev.draws, $dev.losses] and length == ($report.tournament.endings | length)'
    check 'Score by colour' '.[0].color == "white" and map(.games) == [12, 12] and
        (.[0].percent - ($games | map(select(.white == "dev").points) | add / 12 * 100) | fabs) < 0.06'
    check 'Worst openings' '(map(.points) | add) == $dev.points and map(.points / .games) as $s
        | $s == ($s | sort)'
    check 'Pairs lost' 'length == ($report.pairings[0].pentanomial[:2] | add) and
        all(.points == $games[.games[0] - 1].points + $games[.games[1] - 1].points)'
    check 'Results from a position' '. == ($games | map(select(.moves | startswith("e4 ")))
        | group_by(.result) | map({result: .[0].result, games: length}))'
}

test_the_queries_about_moves_agree_with_the_pgn() {
    local with
    with="$(dev_moves) as \$moves |"
    check 'Depth and speed' "$with"' map(.player) == ["base", "dev"] and .[1].nodes < .[0].nodes and
        all(.nodes_per_second > 0) and (.[1].depth - ($moves | map(.depth) | add / length) | fabs) < 0.1'
    check 'Time use through the game' "$with"' all(.from_ply % 20 == 1 and .mean_ms > 0) and
        .[1].moves == ($games | map(([.plies, 40] | min) as $last | range(21; $last + 1) as $ply
            | select($ply > .book_plies and ($ply % 2 == 1) == (.white == "dev"))) | length)'
    check 'Largest falls in its own score' "$with"' length == 10 and .[0].fall >= .[9].fall and
        all(. as $row | $moves | map(select(.game == $row.game_number and .ply > $row.ply))[0].score
            | [[. // -1000, -1000] | max, 1000] | min == $row.score - $row.fall)'
    check 'Leads thrown away' "$with"' (map(.game_number) | sort) ==
        ($moves | map(select(.score >= 200 and $games[.game - 1].points < 1).game) | unique)'
    check 'What a score is worth' "$with"' .[0].percent < 25 and .[-1].percent > 75 and
        (map(.moves) | add) == ($moves | map(.score | values) | length)'
}

test_the_queries_across_runs_and_workers_find_each_of_them() {
    check 'Faults in all runs' 'map([.run_id, .player, .kind, .faults]) == [[2, "dev", "illegal_move", 2]]
        and (.[0].first_detail | contains("a1h7"))'
    check 'Runs compared by tag' 'map([.branch, .losses]) == [["main", $dev.losses], ["broken", 2]]
        and (.[0].elo - $report.pairings[0].elo | fabs) < 0.06'
    check 'Worker bias' 'map(.games) == [12, 12] and .[0].z == -.[1].z and .[0].percent <= .[1].percent
        and (map(.percent) | add / 200 - $dev.score | fabs) < 0.001'
}

run_tests "$@"
