#!/usr/bin/env bash
# The report's running totals, against a plain count of the games.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
keep_database

value_of() { arbiter sql --csv "$1" | tail -n +2; }

expect_recount() {
    local games="games WHERE run_id = (SELECT max(id) FROM runs)"
    arbiter report last --json >report.json
    expect_equal "$(value_of "SELECT termination, count(*), count(*) FILTER (WHERE result = 'white'),
            count(*) FILTER (WHERE result = 'black') FROM $games GROUP BY 1" | sort)" \
        "$(jq -r '.tournament.endings[] | [.termination, .games, .white_wins, .black_wins] | join(",")' report.json | sort)"
    expect_equal "$(value_of "SELECT min(plies), percentile_cont(0.5) WITHIN GROUP (ORDER BY plies),
            sum(plies), max(plies), (array_agg(game_number ORDER BY plies, game_number))[1],
            (array_agg(game_number ORDER BY plies DESC, game_number))[1] FROM $games")" \
        "$(jq -r '.run.games_stored as $games | .tournament.lengths | [.shortest, .median, (.mean * $games | round),
            .longest, .shortest_game, .longest_game] | join(",")' report.json)"
}

# The limit makes many games tie for the longest.
play() { echo "{seed: 1, players: [easy, random], adjudication: {max_plies: 200}, $1}" | arbiter run -; }

test_totals_follow_a_run_its_extension_and_its_import() {
    play 'games: 300'
    expect_recount
    arbiter extend last --games 300
    expect_recount
    arbiter export last -o games.pgn
    arbiter import games.pgn
    expect_recount
}

test_totals_leave_out_the_games_past_an_early_end() {
    play 'sprt: {elo0: 0, elo1: 20}'
    expect_recount
}

test_totals_lose_the_games_of_a_barred_worker() {
    play 'games: 200'
    arbiter sql "INSERT INTO arbiter_data.workers (name) VALUES ('gone');
        UPDATE arbiter_data.games SET worker = 'gone'
        WHERE run_id = (SELECT max(id) FROM runs) AND plies NOT BETWEEN 100 AND 199"
    arbiter bar last gone --detach
    expect_equal 0 "$(value_of "SELECT count(*) FROM games WHERE worker = 'gone'")"
    expect_recount
    arbiter resume last
    expect_recount
}

test_a_kept_digest_gives_way_to_more_games() {
    play 'games: 40'
    local whole
    whole=$(arbiter report last --json | jq -r .digest)
    play 'games: 20'
    expect_equal "$(arbiter report last --json | jq -r .digest)" \
        "$(value_of "SELECT digest FROM arbiter_data.game_totals ORDER BY run_id DESC LIMIT 1")"
    arbiter extend last --games 20
    expect_equal "$whole" "$(arbiter report last --json | jq -r .digest)"
}

run_tests "$@"
