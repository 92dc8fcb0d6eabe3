#!/usr/bin/env bash
# Keys, and what a broker with keys lets in.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
# shellcheck source=tests/support/namespaces.sh
source "$ROOT/tests/support/namespaces.sh"
keep_database

JOB=$SCRATCH/job.yaml
echo '{seed: 5, games: 60, players: [random, easy]}' >"$JOB"
DIGEST=$(digest_of run "$JOB" 2>/dev/null)

# make_keys DIR NAME...
make_keys() {
    local name
    arbiter keys init "$1"
    for name in "${@:2}"; do arbiter keys add "$1" "$name"; done
}

says() { grep -qF -- "$2" "$1.log"; }

# Waits for a listener's hint, and leaves its endpoint in AT.
read_hint() {
    wait_until says "$1" "workers can join"
    AT=$(grep -o "tcp://[^ '\`]*" "$1.log" | tail -n 1)
}

# serve LOG ENDPOINT [OPTIONS...]: a standing broker, left in BROKER and AT.
serve() {
    start "$1.log" "$ARBITER" broker --listen "${@:2}"
    BROKER=$STARTED
    wait_until says "$1" "listening on"
    AT=$(grep -o 'tcp://[^ ]*' "$1.log" | head -n 1)
}

# join NAME KEY [ENDPOINTS...]
join() { start "$1.log" "$ARBITER" worker --name "$1" --concurrency 1 --key "$2" --broker "${@:3}"; }

# expect_refusal PART OPTIONS...
expect_refusal() { expect_exit 1 "$1" timeout 30 "$ARBITER" worker --broker "${@:2}"; }

test_secrets_are_private_and_never_printed() {
    umask 000
    {
        make_keys keys lab old
        arbiter keys revoke keys old
        arbiter keys list keys
    } >said 2>&1
    expect_equal "700 600 600" "$(stat -c %a keys keys/broker.secret keys/lab.key | xargs)"
    sed -n 's/.*secret-key = "\(.*\)"/\1/p' keys/broker.secret keys/*.key >secrets
    expect_equal 3 "$(wc -l <secrets)"
    expect_equal "" "$(grep -rFf secrets said keys/allowed)"
    expect_equal "lab allowed old revoked" "$(arbiter keys list keys | awk 'NR > 2 {print $1, $2}' | xargs)"
}

test_nothing_is_overwritten_and_names_stay_in_the_folder() {
    local before name
    make_keys keys lab old
    arbiter keys revoke keys old
    ln -s ../elsewhere keys/link.key
    before=$(find . -type f -exec cksum {} + | sort)
    expect_exit 2 "holds keys already" arbiter keys init keys
    expect_exit 2 "named lab already" arbiter keys add keys lab
    expect_exit 2 "delete it" arbiter keys add keys old
    expect_exit 2 "exists already" arbiter keys add keys link
    for name in ../x a/b .. .hidden "" "a b" ../broker.secret "$(printf 'x%.0s' {1..65})"; do
        expect_exit 2 "cannot name a key" arbiter keys add keys "$name"
        expect_exit 2 "cannot name a key" arbiter keys revoke keys "$name"
    done
    expect_exit 2 "no key named old" arbiter keys revoke keys old
    expect_exit 2 "arbiter keys init" arbiter keys add nowhere lab
    expect_exit 2 "DIR NAME" arbiter keys add keys
    expect_exit 2 'did you mean "revoke"' arbiter keys revok keys lab
    expect_equal "$before" "$(find . -type f -exec cksum {} + | sort)"
}

test_without_sound_keys_nothing_starts() {
    local file
    make_keys keys lab
    expect_exit 2 "--keys DIR" arbiter broker --listen 'tcp://*:5555'
    expect_exit 2 "--keys DIR" arbiter run "$JOB" --listen 0.0.0.0:5555
    expect_exit 2 "arbiter keys init" arbiter broker --listen 127.0.0.1:0 --keys nowhere
    expect_exit 2 "add --listen" arbiter run "$JOB" --keys keys
    expect_exit 2 "only for listening" arbiter worker --broker '*:5555' --key keys/lab.key
    expect_exit 2 "cannot read" arbiter worker --broker ipc://none --key missing.key
    for file in keys/broker.secret keys/allowed/lab; do
        expect_exit 2 "not a worker's key" arbiter worker --broker ipc://none --key "$file"
    done
    head -c -20 keys/lab.key >cut.key
    sed 's/secret-key = "...../secret-key = "00000/' keys/lab.key >changed.key
    for file in cut.key changed.key "$JOB" /dev/zero; do
        expect_exit 2 "is not a key" arbiter worker --broker ipc://none --key "$file"
        expect_equal "" "$(arbiter worker --broker ipc://none --key "$file" 2>/dev/null || true)"
    done
}

test_strangers_are_told_why_and_change_nothing_in_mid_run() {
    local run port began=$SECONDS
    make_keys keys lab old
    make_keys other lab
    arbiter keys revoke keys old
    close_gate
    start run.log "$ARBITER" run "$JOB" --listen 127.0.0.1:0 --keys keys --concurrency 0
    run=$STARTED
    read_hint run
    join good keys/lab.key "$AT"
    wait_until is_state last running
    wait_until says good "connected"

    expect_refusal "unknown or has been revoked" "$AT" --key keys/old.key --name stranger
    expect_refusal "made for another broker" "$AT" --key other/lab.key --name stranger
    expect_refusal "give it --key FILE" "$AT" --name stranger
    port=${AT##*:}
    (head -c 100000 /dev/zero | tr '\0' x >"/dev/tcp/127.0.0.1/$port") || true
    says run "refused a worker: its key is unknown"

    open_gate
    wait "$run"
    expect_whole last 60
    expect_equal "$DIGEST" "$(digest_of report last)"
    expect_equal "good,lab" "$(query "SELECT name, key FROM workers WHERE name IN ('good', 'stranger')")"
    (($(grep -c "refused a worker" run.log) <= 1 + (SECONDS - began + 1) / 5))
}

test_a_key_is_refused_by_a_broker_without_any() {
    make_keys keys lab
    serve broker 127.0.0.1:0
    expect_refusal "start the broker with --keys" "$AT" --key keys/lab.key
}

test_the_worker_of_a_run_needs_no_key() {
    make_keys keys lab
    expect_equal "$DIGEST" "$(digest_of run "$JOB" --listen 127.0.0.1:0 --keys keys)"
}

test_keys_are_revoked_and_added_while_a_broker_runs() {
    local first status=0
    make_keys keys lab
    serve broker 127.0.0.1:0 --keys keys
    close_gate
    join first keys/lab.key "$AT"
    first=$STARTED
    arbiter submit "$JOB" --games 5000
    wait_until is_at_gate

    arbiter keys revoke keys lab
    mv keys/lab.key old.key
    arbiter keys add keys lab
    wait "$first" || status=$?
    expect_equal 1 "$status"
    says first "its key has been revoked"
    wait_until says broker "worker first is sent away"
    expect_refusal "unknown or has been revoked" "$AT" --key old.key

    join second keys/lab.key "$AT"
    open_gate
    arbiter wait last --timeout 2m
    expect_whole last 5000
    expect_equal "" "$(grep "without a word\|silent" broker.log)"
}

test_a_refused_worker_tries_its_other_brokers_first() {
    local wrong
    make_keys keys lab
    make_keys other lab
    serve active 127.0.0.1:0 --keys keys
    local right=$AT
    serve standby 127.0.0.1:0 --keys other
    wrong=$AT
    join worker keys/lab.key "$wrong" "$right"
    wait_until says worker "connected to the broker at $right"
    says worker "$wrong refused this worker"
    wait_until says standby "its key was made for another broker"
    expect_refusal "$wrong refused this worker" "$right" "$wrong"
}

test_a_broker_that_restarts_is_no_refusal() {
    local round
    make_keys keys lab
    start broker.log "$ARBITER" broker --listen ipc://broker.sock --keys keys
    local broker=$STARTED
    join worker keys/lab.key ipc://broker.sock
    for round in 1 2 3 4; do
        wait_until has_connected "$round"
        kill -KILL "$broker"
        wait "$broker" || true
        start broker.log "$ARBITER" broker --listen ipc://broker.sock --keys keys
        broker=$STARTED
    done
    wait_until has_connected 5
    expect_equal "" "$(grep refused worker.log)"
}

has_connected() { (($(grep -c "connected to" worker.log) >= $1)); }

# As docs/cluster.md shows it.
test_a_second_machine_joins_in_three_commands() {
    open_network
    add_host one
    add_host two
    arbiter keys init keys && arbiter keys add keys lab
    start_on one run.log "$ARBITER" run "$JOB" --listen 'tcp://*:5555' --keys keys --concurrency 0
    local run=$STARTED
    read_hint run
    expect_equal "tcp://$(address_of one):5555" "$AT"

    cut_link two
    start_on two far.log "$ARBITER" worker --broker "$AT" --key keys/lab.key --name far
    wait_until says far "no answer"
    mend_link two
    wait "$run"
    expect_equal "$DIGEST" "$(digest_of report last)"
    expect_equal "far,60" "$(query "
        SELECT worker, count(*) FROM games WHERE run_id = (SELECT max(id) FROM runs) GROUP BY 1")"
}

test_interfaces_names_and_ipv6_serve_as_addresses() {
    local at count=0 places
    open_network
    add_host one
    make_keys keys lab
    places=("$(address_of one):1" "$(address_of one):2" "$(address_of one):3" "LOCALHOST:4")
    local listen=(0.0.0.0:1 "$(address_of one):2" eth0:3 LOCALHOST:4)
    if [[ $(on_host one ip address show lo) == *inet6* ]]; then
        listen+=('[::]:5' '*:6')
        places+=('[::1]:5' '[::1]:6')
    fi
    start_on one broker.log "$ARBITER" broker --keys keys "${listen[@]/#/--listen=}"
    for at in "${places[@]}"; do
        start_on one "$((++count)).log" "$ARBITER" worker --broker "$at" --key keys/lab.key
    done
    for ((; count > 0; count--)); do wait_until says "$count" "connected to"; done
}

run_tests "$@"
