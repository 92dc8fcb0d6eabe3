#!/usr/bin/env bash
# Sweeps on real brokers and workers, with faults in the middle of a point.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$(dirname "$0")/../support/cluster.sh"

# write_sweep NAME ENGINE_ARGUMENTS: one point of 20 games, on two workers.
write_sweep() {
    cat >"$1.yaml" <<EOF
kind: sweep
games: 20
seed: 1
concurrency: [1]
workers: [2]
repeats: 1
adjudication: {max_plies: 12}
players: [{command: $SCRIPTED_ENGINE, args: [$2], depth: 1}, random]
EOF
}

start_pair() {
    start_broker
    start_worker a --trust-jobs
    A=$STARTED
    start_worker b --trust-jobs
    B=$STARTED
}

# The warm-up has four games, so an engine's fifth is in the point itself.
hang_mid_point() {
    write_sweep "$1" "do=hang, game=5, once=$PWD/hung"
    start_pair
    arbiter submit "$1.yaml"
    wait_until test -e hung
}

scores() { [[ $(arbiter status "$1" --json | jq -r .score) == "$2" ]]; }

# expect_point RUN ATTEMPTS WORKERS
expect_point() {
    arbiter wait "$1"
    local id
    id=$(run_field "$1" id)
    expect_equal "1,$2" "$(query "SELECT count(*), max(attempts) FROM sweep_points WHERE run_id = $id")"
    expect_equal "20,20,0,$3" "$(query "
        SELECT count(*), count(DISTINCT game_number),
            (SELECT count(*) FROM faults WHERE run_id = $id),
            string_agg(DISTINCT worker, ' ' ORDER BY worker)
        FROM games WHERE run_id = $id")"
}

test_a_point_whose_worker_is_killed_is_played_again_whole() {
    hang_mid_point killed
    kill -KILL "$A"
    start_worker c --trust-jobs
    expect_point killed 2 "b c"
}

test_a_point_whose_worker_is_suspended_is_played_again() {
    hang_mid_point suspended
    kill -STOP "$B"
    kill -CONT "$B"
    expect_point suspended 2 "a b"
}

test_a_new_broker_plays_the_point_from_its_start() {
    hang_mid_point restarted
    kill -KILL "$BROKER"
    wait_until is_gone "$BROKER"
    start_broker
    expect_point restarted 1 "a b"
}

test_a_paused_point_stores_nothing_and_is_played_whole_on_resuming() {
    hang_mid_point paused
    wait_until scores paused "measuring concurrency 1 on 2 workers, repeat 1 of 1"
    arbiter pause paused
    scores paused null
    expect_equal 0 "$(run_field paused games_stored)"
    arbiter resume paused --detach
    expect_point paused 1 "a b"
}

test_a_tournament_keeps_off_the_workers_during_a_point_and_goes_on_after_it() {
    cat >rival.yaml <<EOF
games: 100000
adjudication: {max_plies: 12}
players: [{command: $SCRIPTED_ENGINE, args: [do=late, delay=30], depth: 1}, random]
EOF
    write_sweep shared "do=late, delay=10"
    start_pair
    arbiter submit rival.yaml
    wait_until has_games rival 2
    arbiter submit shared.yaml
    expect_point shared 1 "a b"
    wait_until has_games rival $(($(run_field rival games_stored) + 4))
    arbiter cancel rival
    expect_equal 0 "$(query "
        SELECT count(*) FROM games, (SELECT min(finished_at) AS first, max(finished_at) AS last
            FROM games WHERE run_id = $(run_field shared id)) AS point
        WHERE run_id = $(run_field rival id) AND finished_at BETWEEN first AND last")"
}

# Each engine has a child, dd, that holds a 40 MB block which nobody reads to its end.
test_a_narrow_point_counts_its_own_engines_and_not_those_of_a_wide_one() {
    cat >hog <<EOF
#!/usr/bin/env bash
exec 3< <(exec dd if=/dev/zero bs=40M count=1 2>/dev/null)
head -c 1 <&3 >/dev/null
exec "$SCRIPTED_ENGINE" do=late delay=50
EOF
    chmod +x hog
    cat >memory.yaml <<EOF
kind: sweep
games: 4
concurrency: [1]
repeats: 1
adjudication: {max_plies: 12}
players: [{command: ./hog, depth: 1}, random]
EOF
    arbiter run memory.yaml --set 'concurrency=[1, 4]' --set repeats=2
    local cells
    cells="SELECT peak_rss_mb FROM sweep_points WHERE run_id = $(run_field memory id) AND cell"
    expect_equal t,t,t "$(query "SELECT ($cells = 3) > 40, ($cells = 2) - ($cells = 3) > 40,
        abs(($cells = 3) - ($cells = 1)) < 40")"
}

keep_database
run_tests "$@"
