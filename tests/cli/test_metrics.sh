#!/usr/bin/env bash
# A broker's HTTP routes: /metrics, /health and /ready.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
keep_database

# start_watched NAME [OPTIONS...]: a broker on NAME.sock. Its address is left in URL.
start_watched() {
    start "$1.log" "$ARBITER" broker --listen "ipc://$1.sock" --metrics 0 "${@:2}"
    wait_until grep -q 'metrics are at' "$1.log"
    URL=$(grep -o 'http://[^/]*' "$1.log")
}

fetch() { curl -q --silent --noproxy '*' --max-time 30 "$URL$1" "${@:2}"; }

# answers PATH STATUS PART
answers() { [[ $(fetch "$1" --write-out '%{http_code}') == *"$3"*"$2" ]]; }

# shows LINE...: /metrics has them all.
shows() {
    local line
    fetch /metrics >metrics.log
    for line; do grep -qFx -- "$line" metrics.log || return; done
}

metric() { fetch /metrics | awk -v name="$1" '$1 == name { print $2 }'; }
exceeds() { (($(metric "$1") > $2)); }

# Its labels are left in RUN.
submit_oddly_named() {
    printf '%s\n' "name: 'a \"b\" \\n é}'" "games: $1" 'players: [easy, easy]' >job.yaml
    ID=$(arbiter submit job.yaml)
    RUN="{run=\"$ID\",name=\"a \\\"b\\\" \\\\n é}\"}"
}

test_metrics_follow_a_run_from_the_queue_to_its_end() {
    start_watched broker
    expect_contains "$URL" http://127.0.0.1:
    submit_oddly_named 10
    wait_until shows "arbiter_run_items_planned$RUN 10" "arbiter_run_items_queued$RUN 10" \
        "arbiter_run_items_in_play$RUN 0" 'arbiter_runs 1' 'arbiter_workers 0' \
        'arbiter_serving 1' 'arbiter_database_up 1' 'arbiter_games_stored_total 0'
    start_worker one --concurrency 3
    wait_until shows 'arbiter_games_stored_total 10' 'arbiter_workers 1' 'arbiter_slots 3'
    close_gate
    arbiter extend "$ID" --games 50 --detach
    wait_until shows "arbiter_run_items_planned$RUN 60" "arbiter_run_items_stored$RUN 10"
    wait_until exceeds arbiter_awaiting_commit_bytes 0
    open_gate
    wait_until shows 'arbiter_runs 0' 'arbiter_games_stored_total 60' \
        'arbiter_awaiting_commit_bytes 0' 'arbiter_records_refused_total 0'
    exceeds arbiter_commit_duration_seconds_count 0
    exceeds process_resident_memory_bytes 1000000
}

test_the_games_of_a_killed_worker_are_counted_as_taken_back() {
    start_watched broker
    printf '%s\n' 'name: slow' 'games: 2' 'players: [{bot: hard, depth: 30}, easy]' >job.yaml
    local id
    id=$(arbiter submit job.yaml)
    start_worker one --concurrency 2
    wait_until shows "arbiter_run_items_in_play{run=\"$id\",name=\"slow\"} 2"
    kill -KILL "$STARTED"
    wait_until shows 'arbiter_items_taken_back_total{cause="crashed"} 2' 'arbiter_workers 0' \
        'arbiter_items_taken_back_total{cause="left"} 0'
    arbiter cancel "$id"
}

test_promtool_accepts_the_metrics() {
    command -v promtool >/dev/null || skip "promtool is not installed"
    start_watched broker
    submit_oddly_named 10
    wait_until shows "arbiter_run_items_queued$RUN 10"
    promtool check metrics <metrics.log
    arbiter cancel "$ID"
}

test_a_standby_is_healthy_but_not_ready_until_it_takes_over() {
    start_watched first
    local first=$STARTED
    wait_until answers /ready 200 serving
    start_watched second
    wait_until answers /health 200 'standing by'
    answers /ready 503 'standing by'
    shows 'arbiter_serving 0' 'arbiter_database_up 1'
    kill "$first"
    wait_until answers /ready 200 serving
}

test_health_gives_the_cause_while_the_database_is_away() {
    local url
    url=$(arbiter db url)
    arbiter sql 'CREATE DATABASE fickle'
    start_watched broker --db "$url&dbname=fickle"
    wait_until answers /health 200 serving
    arbiter sql 'ALTER DATABASE fickle ALLOW_CONNECTIONS false'
    arbiter sql "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = 'fickle'"
    wait_until answers /health 503 'not currently accepting connections'
    answers /ready 503 database
    shows 'arbiter_database_up 0' 'arbiter_healthy 0'
    arbiter sql 'ALTER DATABASE fickle ALLOW_CONNECTIONS true'
    wait_until answers /ready 200 serving
}

test_it_only_reads_and_idle_clients_hold_up_no_run() {
    start_watched broker
    expect_equal 405 "$(fetch /metrics --data x --write-out '%{http_code}')"
    answers /other 404 /metrics
    expect_contains "$(fetch /metrics --head)" 'text/plain; version=0.0.4'
    local fd
    for _ in {1..70}; do
        exec {fd}<>"/dev/tcp/127.0.0.1/${URL##*:}"
        printf 'GET /met' >&"$fd"
    done
    start_worker one
    submit_oddly_named 10
    arbiter wait "$ID" --timeout 1m
    wait_until shows 'arbiter_games_stored_total 10'
}

test_a_bad_or_busy_address_is_refused() {
    local address
    for address in 70000 nine :9400 ::1:9400 http://127.0.0.1:9400; do
        expect_exit 2 'is no address; use PORT' arbiter broker --listen ipc://b.sock --metrics "$address"
    done
    start_watched broker
    expect_exit 1 'already in use' arbiter broker --listen ipc://b.sock --metrics "${URL#http://}"
}

run_tests "$@"
