#include "analytics/proportion.h"
#include "base/check.h"
#include "tests/support/test.h"

#include <math.h>

static void assert_near(double actual, double expected, double margin) {
    if (!(fabs(actual - expected) <= margin)) fail_msg("got %.12g, not %.12g", actual, expected);
}

/* The examples of Newcombe's comparison of seven intervals (Statistics in Medicine, 1998). */
TEST(wilson_intervals_are_the_published_ones) {
    static const struct {
        int hits, trials;
        double low, high;
    } cases[] = {{81, 263, 0.2553, 0.3662},
                 {15, 148, 0.0624, 0.1605},
                 {0, 20, 0, 0.1611},
                 {1, 29, 0.0061, 0.1718}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ProportionInterval interval = proportion_wilson(cases[i].hits, cases[i].trials);
        assert_near(interval.low, cases[i].low, 0.00005);
        assert_near(interval.high, cases[i].high, 0.00005);
    }
}

TEST(a_certainty_lies_in_its_interval_and_no_trial_gives_none) {
    for (int trials = 1; trials < 200; trials++) {
        assert_true(proportion_wilson(0, trials).low == 0);
        assert_true(proportion_wilson(trials, trials).high == 1);
    }
    assert_true(isnan(proportion_wilson(0, 0).low));
}

TEST(p_values_are_twice_the_nearer_tail) {
    assert_near(proportion_p_value(2, 10, 0.5), 2 * (1 + 10 + 45) / 1024.0, 1e-12);
    assert_near(proportion_p_value(3, 4, 0.25), 2 * (4 * 3 + 1) / 256.0, 1e-12);
    assert_near(proportion_p_value(0, 4, 0.25), 2 * 81 / 256.0, 1e-12);
    assert_near(proportion_p_value(5, 10, 0.5), 1, 0);
    /* Two standard deviations, less the half that continuity takes. */
    assert_near(proportion_p_value(50010000, 100000000, 0.5), erfc(1.9999 / sqrt(2)), 1e-6);
}

TEST(a_chance_of_none_or_all_allows_one_count) {
    assert_near(proportion_p_value(0, 9, 0), 1, 0);
    assert_near(proportion_p_value(1, 9, 0), 0, 0);
    assert_near(proportion_p_value(9, 9, 1), 1, 0);
    assert_near(proportion_p_value(8, 9, 1), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wilson_intervals_are_the_published_ones),
        cmocka_unit_test(a_certainty_lies_in_its_interval_and_no_trial_gives_none),
        cmocka_unit_test(p_values_are_twice_the_nearer_tail),
        cmocka_unit_test(a_chance_of_none_or_all_allows_one_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
