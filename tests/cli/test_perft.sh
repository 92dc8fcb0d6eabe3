#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

test_each_move_has_a_line_and_the_total_stands_alone_on_the_last() {
    arbiter perft chess 3 >out
    expect_equal 21 "$(wc -l <out)"
    expect_equal "e4: 600" "$(grep '^e4:' out)"
    expect_equal 8902 "$(tail -n 1 out)"
}

test_depth_zero_counts_the_position_itself() {
    expect_equal 1 "$(arbiter perft chess 0)"
}

test_a_position_is_a_fen_or_startpos() {
    expect_equal 400 "$(arbiter perft chess960 2 --position startpos | tail -n 1)"
    expect_equal 1080254 "$(arbiter perft chess960 4 \
        --position 'rr2k2r/8/8/8/8/8/8/RR2K1RR w GBhb - 0 1' | tail -n 1)"
    expect_equal 0 "$(arbiter perft chess 3 --position 'R6k/8/6K1/8/8/8/8/8 b - -')"
}

test_in_othello_a_pass_is_a_ply_and_a_finished_game_is_a_leaf() {
    local rest
    rest=$(printf -- '-%.0s' {1..61})
    expect_equal "d3: 14 c4: 14 f5: 14 e6: 14 56" "$(arbiter perft othello 3 | xargs)"
    expect_equal "pass: 1 1" "$(arbiter perft othello 5 --position "XO-$rest O" | xargs)"
    expect_equal "c1: 1 1" "$(arbiter perft othello 5 --position "XO-$rest X" | xargs)"
    expect_equal 1 "$(arbiter perft othello 5 --position "XXX$rest O")"
}

test_bad_input_exits_2_with_the_remedy() {
    expect_exit 2 'did you mean "chess"?' arbiter perft ches 1
    expect_exit 2 'use a whole number from 0 to 20' arbiter perft chess 21
    expect_exit 2 'the depth is "six"' arbiter perft chess six
    expect_exit 2 '--position: no black king' arbiter perft chess 1 --position '8/8/8/8/8/8/8/K7 w - -'
}

run_tests "$@"
