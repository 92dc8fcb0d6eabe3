#!/usr/bin/env bash
# Engines die with the program that started them, however it dies.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# A wrapper with a child of its own, round an engine that will ignore the end of its input.
write_job() {
    cat >wrapper <<EOF
#!/bin/sh
trap '' HUP INT TERM
sleep 999 &
echo \$! \$\$ >>pids
"$SCRIPTED_ENGINE" do=hang at=$1 pids=pids heard=heard
EOF
    chmod +x wrapper
    echo '{players: [{command: ./wrapper, depth: 1}, random], games: 2}' >job.yaml
}

# An orphan stays a zombie where nobody reaps, as in some containers.
all_are_dead() { ! ps -o stat= -p "$(xargs <pids)" | grep -qv Z; }

test_no_engine_or_child_of_its_wrapper_outlives_a_killed_check() {
    write_job uci
    start check.log "$ARBITER" check job.yaml
    wait_until grep -qs uci heard
    expect_equal 3 "$(ps -o stat= -p "$(xargs <pids)" | grep -cv Z)"
    kill -KILL "$STARTED"
    wait_until all_are_dead
}

test_no_engine_or_child_of_its_wrapper_outlives_a_killed_worker() {
    write_job 1
    start run.log "$ARBITER" run job.yaml --concurrency 1
    wait_until grep -qs '^go' heard
    local wrapper worker
    wrapper=$(ps -o ppid= -p "$(tail -n 1 pids)")
    worker=$(ps -o ppid= -p $((wrapper)))
    # Frozen, the run cannot start another worker, whose engines would join the list.
    kill -STOP "$STARTED"
    kill -KILL $((worker))
    wait_until all_are_dead
}

run_tests "$@"
