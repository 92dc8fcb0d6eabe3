#!/usr/bin/env bash
# `run --watch`: the dashboard beside a run that the same command plays.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"
# shellcheck source=tests/support/tmux.sh
source "$ROOT/tests/support/tmux.sh"

keep_database
JOB=$SCRATCH/duel.yaml
echo '{name: duel, seed: 1, games: 4, players: [easy, random]}' >"$JOB"

test_the_report_follows_the_dashboard_and_may_go_to_a_file() {
    term_start 100 40 "$ARBITER" run "$JOB" --watch
    term_await "Play has ended"
    term_keys q
    term_await_exit 0
    expect_contains "$(term_history)" "finished, 4 of 4 games"

    # shellcheck disable=SC2016
    term_start 100 40 sh -c '"$0" extend last --games 2 --watch --json >report.json' "$ARBITER"
    term_await "Play has ended"
    term_keys q
    term_await_exit 0
    expect_equal "$(digest_of report last)" "$(jq -er .digest report.json)"
    expect_whole last 6
}

test_logs_wait_for_the_dashboard_and_leaving_it_stops_nothing() {
    close_gate
    term_start 100 40 "$ARBITER" run "$JOB" --watch --concurrency 1
    term_await "Runs › duel"
    wait_until is_at_gate
    kill -KILL "$(pgrep -P "$(term_pid)" -f 'arbiter worker')"
    # The command and its broker each warn, in either order, and the later one shows.
    term_await "warning: "
    term_keys '?'
    term_await "Go back one screen"
    term_await_gone "warning: "
    term_keys q
    term_until term_is_plain
    term_await "warning: the worker ended"
    open_gate
    term_await_exit 0
    expect_contains "$(term_history)" "finished, 4 of 4 games"
}

test_ctrl_c_pauses_the_run_and_resume_can_be_watched_too() {
    # Nobody joins, so the run is still being played whenever the key comes.
    term_start 100 40 "$ARBITER" run "$JOB" --watch --concurrency 0 --listen ipc://broker.sock
    term_await "Runs › duel"
    term_keys C-c
    term_await_exit 130
    term_await "is paused at 0 of 4 games"

    term_start 100 40 "$ARBITER" resume last --watch
    term_await "Play has ended"
    term_keys q
    term_await_exit 0
    expect_whole last 4
}

test_a_run_cancelled_in_the_dashboard_ends_the_command_as_a_failure() {
    term_start 200 40 "$ARBITER" run "$JOB" --watch --concurrency 0 --listen ipc://broker.sock
    term_await "Runs › duel"
    term_await "0 of 4 games"
    term_keys c y
    term_await "Play has ended"
    term_keys q
    term_await_exit 1
    term_await "is cancelled"
}

run_tests "$@"
