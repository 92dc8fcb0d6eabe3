#!/usr/bin/env bash
# Slurm, and a machine that shuts down, send SIGTERM to a worker and its engines in no set order.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"

# Leaves the worker's process id in STARTED.
terminate_an_engine_in_mid_game() {
    cat >engine <<END
#!/bin/sh
test -e heard && exec "$SCRIPTED_ENGINE"
exec "$SCRIPTED_ENGINE" do=hang at=1 pids=pids heard=heard
END
    chmod +x engine
    echo '{players: [{command: ./engine, depth: 1}, random], games: 2}' >job.yaml
    arbiter submit job.yaml
    start_broker broker.sock
    start_worker first --trust-jobs
    wait_until grep -qs '^go' heard
    kill -TERM "$(<pids)"
    wait_until is_gone "$(<pids)"
}

count_crashes() {
    arbiter wait last --timeout 60s >/dev/null
    query "SELECT count(*) FROM games WHERE run_id = $(run_field last id) AND termination = 'crash'"
}

test_an_engine_that_is_terminated_just_before_its_worker_has_not_crashed() {
    terminate_an_engine_in_mid_game
    sleep 0.2 # The gap between the two signals, in which the game could be scored.
    kill -TERM "$STARTED"
    wait "$STARTED"
    start_worker second --trust-jobs
    expect_equal 0 "$(count_crashes)"
}

test_an_engine_that_is_terminated_alone_has() {
    terminate_an_engine_in_mid_game
    expect_equal 1 "$(count_crashes)"
}

keep_database
run_tests "$@"
