#include "engine/chess/chess.h"
#include "engine/players/budget.h"
#include "tests/support/test.h"

enum { DEFAULT_DEPTH = 4, DEPTH_MAX = 60, HOUR_MS = 3600000 };

static Pulse pulse;

/* White is to move, with an hour on the clock; Black has nothing left. */
static Budget budget_of(Limits limits) {
    static Game game;
    static const Clock clocks[COLOR_COUNT] = {{.remaining_us = HOUR_MS * INT64_C(1000)}};
    Position start;
    CHESS_RULES.start(&start);
    game_begin(&game, &CHESS_RULES, &start);
    pulse.stop = false;
    return budget_begin(&(Turn){&game, &limits, clocks, NULL, &pulse}, DEFAULT_DEPTH, DEPTH_MAX);
}

static int iterations_under(Limits limits) {
    Budget budget = budget_of(limits);
    int count = 0;
    while (budget_deepen(&budget)) count++;
    return count;
}

TEST(any_limit_replaces_the_default_depth) {
    assert_int_equal(iterations_under((Limits){0}), DEFAULT_DEPTH);
    assert_int_equal(iterations_under((Limits){.depth = 2}), 2);
    assert_int_equal(iterations_under((Limits){.depth = 9, .nodes = 100}), 9);
    assert_int_equal(iterations_under((Limits){.depth = LIMITS_DEPTH_MAX}), DEPTH_MAX);
    assert_int_equal(iterations_under((Limits){.nodes = 100}), DEPTH_MAX);
    assert_int_equal(iterations_under((Limits){.movetime_ms = HOUR_MS}), DEPTH_MAX);
    assert_int_equal(iterations_under((Limits){.tc.base_ms = HOUR_MS}), DEPTH_MAX);
}

TEST(the_first_iteration_may_pass_the_node_limit_and_no_other_follows) {
    Budget budget = budget_of((Limits){.nodes = 1});
    assert_true(budget_deepen(&budget));
    for (int i = 0; i < 5000; i++) assert_true(budget_spend_node(&budget));
    assert_false(budget_deepen(&budget));
}

TEST(a_later_iteration_ends_exactly_at_the_node_limit) {
    Budget budget = budget_of((Limits){.nodes = 1234});
    assert_true(budget_deepen(&budget) && budget_deepen(&budget));
    while (budget_spend_node(&budget)) assert_in_range(budget.nodes, 1, 1234);
    assert_int_equal(budget.nodes, 1234);
    assert_int_equal(budget.state, BUDGET_SPENT);
}

TEST(the_pulse_stops_even_the_first_iteration_within_a_thousand_nodes) {
    Budget budget = budget_of((Limits){0});
    assert_true(budget_deepen(&budget) && budget_spend_node(&budget));
    pulse.stop = true;
    while (budget_spend_node(&budget)) assert_in_range(budget.nodes, 1, 1000);
    assert_int_equal(budget.state, BUDGET_STOPPED);
    assert_false(budget_deepen(&budget));
}

TEST(a_movetime_is_nearly_all_used_but_never_more_than_the_clock_allows) {
    Limits limits = {.movetime_ms = 100};
    assert_in_range(budget_allowance(&limits, &(Clock){0}).most_us, 90000, 99000);
    limits.tc.base_ms = HOUR_MS;
    assert_in_range(budget_allowance(&limits, &(Clock){.remaining_us = 60000000}).most_us, 90000,
                    99000);
    assert_in_range(budget_allowance(&limits, &(Clock){.remaining_us = 40000}).most_us, 1, 20000);
    assert_int_equal(budget_allowance(&(Limits){.depth = 3}, &(Clock){0}).most_us, 0);
}

/* Every move takes all that it may, and is then 0.2 ms late. */
static void spend_the_most(TimeControl tc, int move_count) {
    Clock clock = {tc.base_ms * 1000, tc.increment_ms * 1000, tc.moves, true};
    for (int move = 0; move < move_count; move++) {
        Allowance allowance = budget_allowance(&(Limits){.tc = tc}, &clock);
        assert_in_range(allowance.deepen_us, 1, allowance.most_us);
        clock.remaining_us -= allowance.most_us + 200;
        assert_true(clock.remaining_us > 0);
        clock.remaining_us += clock.increment_us;
        if (!tc.moves || --clock.moves_to_go) continue;
        clock.moves_to_go = tc.moves;
        clock.remaining_us += tc.base_ms * 1000;
    }
}

TEST(a_clock_survives_moves_that_all_take_their_whole_allowance) {
    spend_the_most((TimeControl){.base_ms = 1000, .increment_ms = 10}, 1000);
    spend_the_most((TimeControl){.base_ms = 10, .increment_ms = 1000}, 1000);
    spend_the_most((TimeControl){.moves = 40, .base_ms = 1000}, 1000);
    spend_the_most((TimeControl){.moves = 1, .base_ms = 50}, 1000);
    spend_the_most((TimeControl){.base_ms = 10000}, 150);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_limit_replaces_the_default_depth),
        cmocka_unit_test(the_first_iteration_may_pass_the_node_limit_and_no_other_follows),
        cmocka_unit_test(a_later_iteration_ends_exactly_at_the_node_limit),
        cmocka_unit_test(the_pulse_stops_even_the_first_iteration_within_a_thousand_nodes),
        cmocka_unit_test(a_movetime_is_nearly_all_used_but_never_more_than_the_clock_allows),
        cmocka_unit_test(a_clock_survives_moves_that_all_take_their_whole_allowance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
