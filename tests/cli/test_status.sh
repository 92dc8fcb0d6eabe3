#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/results.sh
source "$ROOT/tests/support/results.sh"
load_runs runs

test_a_paused_run_shows_its_progress_its_score_and_how_to_resume() {
    local shown
    shown=$(arbiter status match)
    expect_contains "$shown" "paused, 5 of 1,000 games"
    expect_contains "$shown" "Score: +3 =1 -1"
    expect_contains "$shown" "arbiter resume 1"
}

test_each_state_has_its_next_step() {
    expect_contains "$(arbiter status waiting)" "arbiter broker"
    expect_contains "$(arbiter status shuffle)" "arbiter report 2"
    expect_contains "$(arbiter status broken)" "afresh" # Its job is none that this release could play.
}

test_a_message_cannot_steer_the_terminal() {
    expect_contains "$(arbiter status broken)" 'a \x1b[2Jcrash'
    expect_equal $'a \e[2Jcrash' "$(arbiter status broken --json | jq -r .message)"
}

test_the_document_of_a_run_has_its_figures() {
    expect_equal '[1,"paused",5,1000,"+3 =1 -1",null]' "$(arbiter status 1 --json |
        jq -c '[.id, .state, .games_stored, .games_planned, .score, .message]')"
}

test_the_list_has_the_newest_runs_and_older_ones_that_are_queued() {
    arbiter status | grep -E '^ +1  match +paused +5 of 1,000 .* \+3 =1 -1$'
    arbiter sql "INSERT INTO arbiter_data.runs (token, name, kind, game, plan_version,
        bots_version, state, local, items_planned, games_planned)
        SELECT n, 'later', 'of a later version', 'chess', 1, 1, 'paused', true, 2, 2
        FROM generate_series(5, 24) AS n"
    expect_equal "$(seq 24 -1 5 && echo 3)" "$(arbiter status --json | jq '.[].id')"
    expect_contains "$(arbiter status)" "and 3 older"
}

test_an_empty_database_says_how_to_begin() {
    arbiter sql "CREATE DATABASE empty"
    local url
    url="$(arbiter db url)&dbname=empty"
    expect_contains "$(arbiter status --db "$url")" "arbiter run JOB"
    expect_equal "[]" "$(arbiter status --db "$url" --json)"
}

run_tests "$@"
