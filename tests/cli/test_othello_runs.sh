#!/usr/bin/env bash
# Othello goes through the same broker, workers and store as chess.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
keep_database

GAMES=${OTHELLO_GAMES:-300} # A multiple of 6, which is one round.
JOB=$SCRATCH/alone.yaml
RANKS=------------------------

echo "{game: othello, seed: 4, games: $GAMES, players: [random, easy, medium]}" >"$JOB"
DIGEST=$(digest_of run "$JOB" --concurrency 1) || fail "the undisturbed run failed"

reaching() { query "SELECT count(*) FROM games_reaching(1, '$1')"; }

test_the_digest_does_not_depend_on_the_number_of_slots() {
    expect_equal "$DIGEST" "$(digest_of run "$JOB" --set name=three --concurrency 3)"
}

test_a_killed_worker_costs_no_game() {
    close_gate
    start_broker
    start_worker one
    local worker=$STARTED
    arbiter submit "$JOB" --set name=killed
    wait_until is_at_gate
    start_worker two
    start_worker three
    kill -KILL "$worker"
    open_gate
    expect_equal "$DIGEST" "$(digest_of wait killed --timeout 2m)"
    expect_whole killed "$GAMES"
}

test_the_first_listed_player_starts_with_black_and_passes_are_plies() {
    expect_equal "random,easy" "$(query "SELECT player FROM moves
        WHERE run_id = 1 AND game_number = 1 AND ply <= 2 ORDER BY ply" | paste -sd,)"
    expect_equal random "$(query "SELECT black FROM games WHERE run_id = 1 AND game_number = 1")"
    expect_equal 1,1 "$(query "SELECT (sum(passes) > 0)::int,
            bool_and(plies - passes + 4 = black_discs + white_discs)::int
        FROM games, cardinality(array_positions(string_to_array(moves, ' '), 'pass')) AS passes
        WHERE run_id = 1")"
}

test_games_are_found_by_position() {
    arbiter index 1
    expect_equal "$GAMES" "$(reaching "$RANKS---OX------XO---$RANKS X")"
    expect_equal "$GAMES" "$(reaching " $RANKS ...w*... ...bo... $RANKS b; ")"
    expect_equal 0 "$(reaching "$RANKS---OX------XO---$RANKS O")"
    expect_equal "$(query "SELECT count(*) FROM games WHERE run_id = 1 AND moves LIKE 'f5 %'")" \
        "$(reaching "$RANKS---OX------XXX--$RANKS O")"
    expect_exit 2 "write 64 squares" arbiter sql "SELECT * FROM games_reaching(1, '8/8/8/8/8/8/8/8 w - -')"
    expect_exit 2 "write 64 squares" arbiter sql "SELECT * FROM games_reaching(1, null)"
}

test_what_belongs_to_chess_is_refused_by_name() {
    expect_exit 2 'othello has no protocol "uci"' arbiter check "$JOB" \
        --set 'players=[easy, {command: /bin/true, protocol: uci, depth: 1}]'
    expect_exit 2 'use standard or fischerandom' arbiter match -variant othello
}

run_tests "$@"
