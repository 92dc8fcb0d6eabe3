#!/usr/bin/env bash
# Reports and exports of runs that were really played.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/results.sh
source "$ROOT/tests/support/results.sh"
keep_database

# play LINE...: runs the job that has these lines, and leaves its report in report.json.
play() {
    printf '%s\n' "seed: 5" "$@" >job.yaml
    arbiter run job.yaml --json >report.json 2>run.log
}

# last_games SQL: a query on `g`, the games of the newest run.
last_games() {
    query "WITH g AS (SELECT * FROM games WHERE run_id = (SELECT max(id) FROM runs)) $1"
}

# Has pgn-extract play through the export, and compares where it ends with the stored positions.
expect_pgn_to_replay() {
    arbiter export last -o games.pgn
    expect_equal "" "$(pgn-extract -s -C -F -w 1000 -o read.pgn games.pgn 2>&1)"
    expect_equal "$(last_games "SELECT split_part(final_position, ' ', 1) FROM g
        ORDER BY game_number")" "$(sed -n 's/.*{ "\([^ ]*\) .*/\1/p' read.pgn)"
    expect_equal "" "$(grep -v '^\[' games.pgn | awk 'length >= 80')"
}

test_the_digest_is_what_the_manual_says() {
    play "games: 20" "players: [easy, random]"
    local number start moves result digest
    digest=$(last_games "SELECT game_number, start_position, moves, result FROM g ORDER BY 1" |
        while IFS=, read -r number start moves result; do
            printf '%s\n' "$number" "$start" "$moves" "$result" | blake
        done | from_hex | blake)
    expect_equal "$digest" "$(jq -r .digest report.json)"
}

test_a_round_robin_has_the_totals_of_its_games_and_ratings_about_zero() {
    play "games: 300" "players: [random, easy, {bot: random, name: other}]"
    expect_equal "$(last_games "SELECT player, count(*), count(*) FILTER (WHERE points = 1),
            count(*) FILTER (WHERE points = 0) FROM player_games
            WHERE run_id = (SELECT max(run_id) FROM g) GROUP BY player ORDER BY player")" \
        "$(jq -r '.standings | sort_by(.player)[] | [.player, .games, .wins, .losses] | join(",")' \
            report.json)"
    expect_equal '[50,50,50]' "$(jq -c '.pairings | map(.pentanomial | add)' report.json)"
    jq -e '.standings | .[0].player == "easy" and .[0].elo > .[0].elo95 and
        (map(.elo) | add | fabs) < 0.001' report.json
    expect_contains "$(arbiter status last)" "easy leads, Elo +"
    expect_pgn_to_replay
}

test_repeated_games_are_counted_as_duplicates() {
    play "games: 100" "players: [random, random]" "openings: none" "adjudication: {max_plies: 1}"
    expect_equal "$(last_games "SELECT count(*) - count(DISTINCT moves) FROM g")" \
        "$(jq .run.duplicates report.json)"
    jq -e '.run.duplicates >= 80' report.json
}

test_chess960_games_replay_from_their_pgn() {
    play "game: chess960" "games: 200" "players: [easy, random]"
    expect_pgn_to_replay
}

run_tests "$@"
