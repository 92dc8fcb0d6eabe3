#include "analytics/suspects.h"
#include "base/rng.h"
#include "tests/support/test.h"

enum { WORKERS = 8 };

static double p_values[WORKERS];

TEST(the_tail_matches_the_printed_tables) {
    assert_float_equal(chi_square_tail(3.841, 1), 0.05, 1e-4);
    assert_float_equal(chi_square_tail(18.467, 4), 0.001, 1e-6);
    assert_float_equal(chi_square_tail(27.877, 9), 0.001, 1e-6);
    assert_float_equal(chi_square_tail(124.342, 100), 0.05, 1e-4);
}

TEST(two_workers_are_tested_as_a_contingency_table) {
    /* Expected 40 and 40 against 80 and 80: 2 * 225 / 40 + 2 * 225 / 80 = 16.875, on one degree. */
    const WorkerPairs pairs[] = {{0, 0, {0, 95, 0, 65, 0}}, {1, 0, {0, 25, 0, 55, 0}}};
    suspects_find(pairs, 2, 2, p_values);
    assert_true(p_values[0] == 1);
    assert_float_equal(p_values[1], 3.99e-5, 1e-7);
}

TEST(a_bad_worker_does_not_take_good_ones_with_it) {
    /* The bad one is so large that, while it is counted, every other is far from the mean too. */
    const WorkerPairs pairs[] = {{0, 0, {10, 50, 80, 50, 10}},
                                 {1, 0, {5, 40, 200, 300, 155}},
                                 {2, 0, {12, 48, 78, 52, 10}},
                                 {3, 0, {9, 53, 81, 46, 11}}};
    suspects_find(pairs, 4, 4, p_values);
    for (int worker = 0; worker < 4; worker++)
        assert_int_equal(p_values[worker] < SUSPECT_P, worker == 1);
}

TEST(a_worker_is_not_blamed_for_the_pairings_that_it_was_given) {
    const WorkerPairs pairs[] = {{0, 0, {100, 100, 50, 0, 0}},
                                 {1, 1, {0, 0, 50, 100, 100}},
                                 {2, 0, {50, 50, 25, 0, 0}},
                                 {2, 1, {0, 0, 25, 50, 50}}};
    suspects_find(pairs, 4, 3, p_values);
    assert_true(p_values[0] == 1 && p_values[1] == 1 && p_values[2] == 1);
}

TEST(honest_workers_are_seldom_suspected) {
    Rng rng = {7};
    print_message("seed %d\n", (int)rng.state);
    int alarms = 0;
    for (int trial = 0; trial < 3000; trial++) {
        WorkerPairs pairs[WORKERS] = {0};
        for (size_t worker = 0; worker < WORKERS; worker++) {
            pairs[worker].worker = worker;
            for (size_t pair = 0; pair < 20 + 30 * worker; pair++)
                pairs[worker].counts[__builtin_popcount(rng_below(&rng, 16))]++;
        }
        suspects_find(pairs, WORKERS, WORKERS, p_values);
        for (int worker = 0; worker < WORKERS; worker++) alarms += p_values[worker] < SUSPECT_P;
    }
    assert_in_range(alarms, 0, 10); /* Three are expected. */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tail_matches_the_printed_tables),
        cmocka_unit_test(two_workers_are_tested_as_a_contingency_table),
        cmocka_unit_test(a_bad_worker_does_not_take_good_ones_with_it),
        cmocka_unit_test(a_worker_is_not_blamed_for_the_pairings_that_it_was_given),
        cmocka_unit_test(honest_workers_are_seldom_suspected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
