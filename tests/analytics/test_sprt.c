#include "analytics/sprt.h"
#include "base/rng.h"
#include "tests/support/test.h"

#include <math.h>

enum { MATCHES = 1000 };

static double draw_share(Rng *rng) { return (double)(rng_next(rng) >> 11) / 0x1p53; }

TEST(the_bounds_are_walds) {
    Sprt test = {.elo1 = 5, .alpha = 0.05, .beta = 0.1};
    assert_float_equal(sprt_lower(&test), -2.2513, 1e-4);
    assert_float_equal(sprt_upper(&test), 2.8904, 1e-4);
    assert_int_equal(sprt_decide(&test, sprt_lower(&test)), SPRT_H0);
    assert_int_equal(sprt_decide(&test, -2.25), SPRT_UNDECIDED);
    assert_int_equal(sprt_decide(&test, 2.89), SPRT_UNDECIDED);
    assert_int_equal(sprt_decide(&test, sprt_upper(&test)), SPRT_H1);
}

TEST(the_llr_is_finite_and_mirrors_for_any_counts_and_allowed_bounds) {
    Rng rng = {1};
    for (int i = 0; i < 20000; i++) {
        Sample sample = {.cells = rng_below(&rng, 2) ? TRINOMIAL : PENTANOMIAL}, swapped = sample;
        for (int k = 0; k < sample.cells; k++)
            swapped.counts[sample.cells - 1 - k] = sample.counts[k] =
                rng_below(&rng, 2) ? 0 : (int64_t)pow(1e10, draw_share(&rng));
        Sprt test = SPRT_DEFAULTS;
        test.model = (SprtModel)rng_below(&rng, 2);
        double unit = rng_below(&rng, 2) ? 1 : test.model == SPRT_LOGISTIC ? 100 : 20;
        test.elo0 = -unit * rng_below(&rng, 11);
        test.elo1 = unit * (1 + rng_below(&rng, 10));
        assert_true(sprt_check(&test, &(Error){0}));
        Sprt reverse = test;
        reverse.elo0 = -test.elo1;
        reverse.elo1 = -test.elo0;
        double llr = sprt_llr(&test, &sample), reversed = sprt_llr(&reverse, &swapped);
        if (!isfinite(llr) || !(fabs(llr + reversed) <= 1e-3 * fmax(1, fabs(llr))))
            fail_msg("case %d has an LLR of %g, and %g from the other side", i, llr, reversed);
    }
}

/* Fills in the chances of each cell for a player who leans so far to the better results, and gives
 * its lead by the model's definition. */
static double lean(int cells, SprtModel model, double slant, double *chances) {
    static const double PAIRS[] = {4, 22, 48, 22, 4}, GAMES[] = {1, 2, 1};
    double sum = 0, mean = 0, square = 0;
    for (int i = 0; i < cells; i++)
        sum += chances[i] = (cells == PENTANOMIAL ? PAIRS : GAMES)[i] * exp(slant * i);
    for (int i = 0; i < cells; i++) {
        chances[i] /= sum;
        mean += chances[i] * i / (cells - 1);
        square += chances[i] * pow((double)i / (cells - 1), 2);
    }
    if (model == SPRT_LOGISTIC) return -400 * log10(1 / mean - 1);
    double game_variance = (square - mean * mean) * (cells == PENTANOMIAL ? 2 : 1);
    return (mean - 0.5) / sqrt(game_variance) * 800 / log(10);
}

static void find_chances(int cells, SprtModel model, double lead, double *chances) {
    double slant = 0;
    for (int halvings = 0; halvings < 40; halvings++)
        slant += ldexp(lean(cells, model, slant, chances) < lead ? 1 : -1, -halvings);
}

static SprtDecision play_match(const Sprt *test, int cells, const double *chances, Rng *rng) {
    Sample sample = {.cells = cells};
    SprtDecision decision = SPRT_UNDECIDED;
    while (decision == SPRT_UNDECIDED) {
        int cell = 0;
        double share = draw_share(rng);
        while (cell < cells - 1 && (share -= chances[cell]) >= 0) cell++;
        sample.counts[cell]++;
        decision = sprt_decide(test, sprt_llr(test, &sample));
    }
    return decision;
}

/* At most three standard deviations too many. Far too few would mean that games are wasted. */
static void check_error_rate(const Sprt *test, int cells, SprtDecision truth, Rng *rng) {
    double chances[PENTANOMIAL];
    find_chances(cells, test->model, truth == SPRT_H0 ? test->elo0 : test->elo1, chances);
    int errors = 0;
    for (int i = 0; i < MATCHES; i++) errors += play_match(test, cells, chances, rng) != truth;
    double rate = truth == SPRT_H0 ? test->alpha : test->beta;
    print_message("%s, %d cells, %s true: %d errors in %d matches, for a rate of %g\n",
                  SPRT_MODEL_NAMES[test->model], cells, SPRT_DECISION_NAMES[truth], errors, MATCHES,
                  rate);
    assert_true(errors <= MATCHES * rate + 3 * sqrt(MATCHES * rate * (1 - rate)));
    assert_true(errors >= MATCHES * rate / 2);
}

TEST(simulated_matches_err_as_often_as_alpha_and_beta_say) {
    Rng rng = {2};
    for (SprtModel model = SPRT_NORMALIZED; model <= SPRT_LOGISTIC; model++) {
        const Sprt test = {.elo0 = -10, .elo1 = 25, .alpha = 0.05, .beta = 0.15, .model = model};
        for (int cells = TRINOMIAL; cells <= PENTANOMIAL; cells += 2) {
            check_error_rate(&test, cells, SPRT_H0, &rng);
            check_error_rate(&test, cells, SPRT_H1, &rng);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bounds_are_walds),
        cmocka_unit_test(the_llr_is_finite_and_mirrors_for_any_counts_and_allowed_bounds),
        cmocka_unit_test(simulated_matches_err_as_often_as_alpha_and_beta_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
