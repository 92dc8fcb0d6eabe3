#!/usr/bin/env bash
# pause, cancel and delete.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
keep_database

# Far more games than any test waits for.
endless() { printf '%s\n' 'seed: 1' 'games: 100000000' 'players: [medium, easy]' >"$1.yaml"; }

test_pause_stops_a_local_run_and_the_command_that_plays_it() {
    endless local
    start run.log "$ARBITER" run local.yaml --concurrency 1
    wait_until has_games local 1
    expect_exit 1 "is being played" arbiter delete local
    arbiter pause local
    wait_until is_gone "$STARTED"
    expect_contains "$(cat run.log)" "is paused"
    is_state local paused
    arbiter pause local
}

test_the_standing_broker_drops_a_paused_run_and_takes_it_up_again() {
    endless standing
    start_broker
    start_worker one
    arbiter submit standing.yaml
    wait_until has_games standing 1
    arbiter pause standing
    local stored
    stored=$(run_field standing games_stored)
    echo '{name: other, games: 4, players: [easy, easy]}' | arbiter submit -
    arbiter wait other --timeout 1m
    expect_equal "$stored" "$(run_field standing games_stored)"
    arbiter resume standing --detach
    wait_until has_games standing $((stored + 1))
    arbiter cancel standing
}

test_a_cancelled_run_keeps_its_games_and_cannot_go_on() {
    endless cancelled
    start run.log "$ARBITER" run cancelled.yaml --concurrency 1
    wait_until has_games cancelled 1
    arbiter cancel cancelled
    wait_until is_gone "$STARTED"
    has_games cancelled 1
    expect_exit 1 "is cancelled" arbiter resume cancelled
    expect_exit 1 "is cancelled" arbiter extend cancelled --games 2
    expect_exit 1 "is cancelled" arbiter wait cancelled
    expect_exit 1 "already cancelled" arbiter pause cancelled
}

test_delete_removes_one_run_and_a_book_that_no_other_has() {
    echo "{games: 4, players: [easy, easy], openings: $DATA/books/clean.epd}" >twin.yaml
    local first second
    first=$(arbiter run twin.yaml --json | jq .run.id)
    second=$(arbiter run twin.yaml --json | jq .run.id)
    expect_exit 1 "already finished" arbiter cancel "$first"
    arbiter delete "$first"
    expect_exit 2 "there is no run" arbiter report "$first"
    expect_equal "0,0" "$(query "SELECT (SELECT count(*) FROM games WHERE run_id = $first),
        (SELECT count(*) FROM players WHERE run_id = $first)")"
    arbiter extend "$second" --games 2
    expect_whole "$second" 6
    arbiter delete "$second"
    expect_equal 0 "$(query "SELECT count(*) FROM arbiter_data.book_pages")"
}

run_tests "$@"
