#!/usr/bin/env bash
# The benchmark at a tiny scale. Its timings are not judged here.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

test_bad_arguments_exit_2() {
    expect_exit 2 'there is no row "perf"' "$ROOT/tests/bench/run.sh" perf
    expect_exit 2 '--scale takes a number above 0' "$ROOT/tests/bench/run.sh" --scale 0
    expect_exit 2 '--repeats takes a whole number' "$ROOT/tests/bench/run.sh" --repeats
}

test_only_the_chosen_rows_are_measured_and_a_missing_peer_is_named() {
    local peer status=0
    "$ROOT/tests/bench/run.sh" --scale 0.005 --repeats 1 engines >out || status=$?
    expect_equal "$(grep -q '| NO |$' out && echo 1 || echo 0)" "$status"
    expect_equal 5 "$(grep -c '^| ' out)"
    expect_contains "$(cat out)" '| 2 games with that engine, concurrency 2 |'
    for peer in c-chess-cli fastchess; do
        command -v $peer || expect_contains "$(cat out)" "$peer is not on the PATH"
    done
}

# Made from: socket thread 2 + 0.1 a ply, database thread 1 + 0.1, others 1, PostgreSQL 9 + 0.5 and
# 300 + 4 bytes; with notes, each cost a ply is twice that.
test_the_capacity_model_recovers_known_costs() {
    printf '%s\n' '10 3 2 1 14 340' '110 13 12 1 64 740' '10 4 3 1 19 380' '210 44 43 1 219 1980' |
        awk -f "$ROOT/tests/bench/rows/capacity.awk" >out
    expect_contains "$(cat out)" '| PostgreSQL, µs | 9.0 | 0.500 | 9.0 | 1.000 |'
    expect_contains "$(cat out)" '| 1 ms | 150 | no | 59 | 10 | 0.9 |'
    expect_contains "$(cat out)" '| 30 s | 150 | yes | 940,000 | 160,000 | 1.5 |'
}

run_tests "$@"
