#!/usr/bin/env bash
# Whatever is killed, a run ends with the games of an undisturbed one.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
keep_database

GAMES=200

write_job() {
    cp "$DATA/books/clean.pgn" book.pgn
    printf '%s\n' 'seed: 9' "games: $GAMES" 'players: [{bot: medium, depth: 3}, easy]' \
        'openings: book.pgn' >"$1.yaml"
}

cd "$SCRATCH" || exit
write_job undisturbed
DIGEST=$(digest_of run undisturbed.yaml) || fail "the undisturbed run failed"

expect_undisturbed() {
    expect_equal "$DIGEST" "$(digest_of wait "$1" --timeout 2m)"
    expect_whole "$1" "$GAMES"
}

# Starts `arbiter run` and returns in mid-run, with the process ids in RUNNER and WORKER.
start_run() {
    write_job "$1"
    close_gate
    start run.log "$ARBITER" run "$1.yaml" --concurrency 1
    RUNNER=$STARTED
    wait_until is_at_gate
    WORKER=$(pgrep -P "$RUNNER" -f 'arbiter worker')
}

# The same for a standing broker and two workers.
start_cluster() {
    write_job "$1"
    close_gate
    start_broker
    start_worker one
    WORKER=$STARTED
    arbiter submit "$1.yaml"
    # The second might otherwise reach the gate alone, and leave the first nothing to lose.
    wait_until has_joined one
    start_worker two
    wait_until is_at_gate
}

test_three_workers_share_a_queued_run() {
    write_job shared
    start_broker
    for name in w1 w2 w3; do start_worker "$name"; done
    wait_until all_three_are_seen
    arbiter submit shared.yaml
    rm book.pgn
    expect_undisturbed shared
    expect_equal "$GAMES" "$(of_the_three 'sum(games_played)')"
    wait_until all_three_have_played
}

of_the_three() { query "SELECT $1 FROM workers WHERE name ~ '^w[123]$'"; }

all_three_are_seen() { [[ $(of_the_three 'count(*)') == 3 ]]; }

# One that stalls for the second that the run takes loses its game to the others, and needs more.
all_three_have_played() {
    (($(of_the_three 'min(games_played)') == 0)) || return 0
    arbiter extend shared --games 20 --detach
    return 1
}

test_a_killed_worker_costs_no_game() {
    start_cluster worker-killed
    kill -KILL "$WORKER"
    open_gate
    expect_undisturbed worker-killed
}

test_a_frozen_worker_costs_no_game() {
    start_cluster worker-frozen
    kill -STOP "$WORKER"
    open_gate
    expect_undisturbed worker-frozen
}

test_a_worker_told_to_stop_hands_its_games_back() {
    start_cluster worker-stopped
    kill -TERM "$WORKER"
    wait "$WORKER"
    open_gate
    expect_undisturbed worker-stopped
    expect_contains "$(cat broker-*.log)" "worker one left"
}

test_a_killed_broker_costs_no_game() {
    start_cluster broker-killed
    kill -KILL "$BROKER"
    open_gate
    wait_until is_state broker-killed queued
    start_broker
    expect_undisturbed broker-killed
}

test_a_killed_run_resumes_without_its_book() {
    start_run run-killed
    kill -KILL "$RUNNER"
    open_gate
    rm book.pgn run-killed.yaml
    wait_until is_gone "$WORKER"
    wait_until is_state run-killed paused
    expect_exit 1 "arbiter resume" arbiter wait run-killed
    arbiter resume run-killed
    expect_undisturbed run-killed
}

test_a_killed_round_robin_resumes_with_exactly_its_missing_games() {
    echo '{seed: 2, games: 3600, players: [easy, random, easy, random]}' >four.yaml
    local digest
    digest=$(digest_of run four.yaml --set name=whole)
    close_gate
    start run.log "$ARBITER" run four.yaml
    wait_until is_at_gate
    kill -KILL "$STARTED"
    open_gate
    wait_until is_state four paused
    expect_equal "$digest" "$(digest_of resume four)"
    expect_whole four 3600
}

test_run_replaces_its_own_worker() {
    start_run own-killed
    kill -KILL "$WORKER"
    wait_until grep -q "starting another" run.log
    open_gate
    wait "$RUNNER"
    expect_undisturbed own-killed
}

test_run_replaces_its_own_worker_when_that_is_frozen() {
    start_run own-frozen
    kill -STOP "$WORKER"
    wait_until grep -q "starting another" run.log
    is_gone "$WORKER"
    open_gate
    wait "$RUNNER"
    expect_undisturbed own-frozen
}

test_resume_follows_a_run_that_is_being_played_and_takes_over_when_its_owner_dies() {
    write_job followed
    start run.log "$ARBITER" run followed.yaml --concurrency 0 --listen ipc://nobody.sock
    local owner=$STARTED
    wait_until is_state followed running
    start resume.log "$ARBITER" resume followed
    wait_until grep -q "following it" resume.log
    kill -KILL "$owner"
    wait "$STARTED"
    expect_undisturbed followed
}

test_a_killed_database_costs_no_game() {
    start_run database-killed
    local postmaster
    postmaster=$(head -n 1 "$(find "$ARBITER_HOME" -name postmaster.pid)")
    pkill -KILL -P "$postmaster"
    kill -KILL "$postmaster"
    wait_until open_gate
    wait "$RUNNER"
    keep_database
    expect_undisturbed database-killed
}

test_ctrl_c_pauses_and_the_standing_broker_can_finish() {
    write_job paused
    start run.log "$ARBITER" run paused.yaml --concurrency 0 --listen ipc://nobody.sock
    wait_until is_state paused running
    kill -INT "$STARTED"
    local status=0
    wait "$STARTED" || status=$?
    expect_equal 130 "$status"
    expect_contains "$(cat run.log)" "arbiter resume"
    is_state paused paused
    expect_equal "$(run_field paused id)" "$(arbiter resume paused --detach)"
    expect_exit 1 "has not finished" arbiter wait paused --timeout 100ms
    start_broker
    start_worker late
    expect_undisturbed paused
}

test_a_run_can_be_extended_while_workers_that_joined_it_play() {
    write_job joined
    start run.log "$ARBITER" run joined.yaml --games 10 --concurrency 0 --listen ipc://broker.sock
    local runner=$STARTED
    wait_until is_state joined running
    arbiter extend joined --games $((GAMES - 10)) --detach
    arbiter worker --broker ipc://broker.sock --exit-when-idle 2s
    wait "$runner"
    expect_undisturbed joined
}

test_a_second_broker_stands_by_and_takes_over() {
    start first.log "$ARBITER" broker --listen ipc://first.sock
    local first=$STARTED
    wait_until grep -q "serving the queue" first.log
    expect_exit 1 "in use" arbiter broker --listen ipc://first.sock
    start standby.log "$ARBITER" broker --listen ipc://broker.sock
    wait_until grep -q "standing by" standby.log
    write_job standby
    arbiter submit standby.yaml
    start_worker either --broker ipc://first.sock
    kill -TERM "$first"
    wait "$first"
    expect_undisturbed standby
}

test_a_worker_that_finds_no_broker_says_so() {
    expect_exit 1 "no broker answered" arbiter worker --broker ipc://none.sock --exit-when-idle 1s
}

run_tests "$@"
