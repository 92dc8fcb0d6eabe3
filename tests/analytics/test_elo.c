#include "analytics/sprt.h"
#include "base/text.h"
#include "tests/support/test.h"
#include "tests/support/tsv.h"

#include <math.h>
#include <stdlib.h>

static Sample sample_of(const char *counts) {
    Sample sample = {0};
    while (*counts) {
        char *end = NULL;
        sample.counts[sample.cells++] = strtoll(counts, &end, 10);
        counts = end + (*end == ',');
    }
    return sample;
}

/* An empty cell stands for too little to tell. */
static void check_figure(const Tsv *tsv, const char *column, double actual) {
    double expected = NAN;
    bool agrees = text_to_real(tsv_cell(tsv, column), &expected)
                      ? fabs(actual - expected) <= 1e-4 * fmax(1, fabs(expected))
                      : isnan(actual);
    if (!agrees)
        fail_msg("%s of %s is %g, not %g", column, tsv_cell(tsv, "counts_low_to_high"), actual,
                 expected);
}

TEST(estimates_equal_those_of_fishtest) {
    Tsv *tsv = tsv_open("statistics/vectors.tsv");
    while (tsv_next(tsv)) {
        Sample sample = sample_of(tsv_cell(tsv, "counts_low_to_high"));
        EloEstimate estimate = elo_estimate(&sample);
        check_figure(tsv, "elo", estimate.elo);
        check_figure(tsv, "elo95", estimate.elo95);
        check_figure(tsv, "nelo", estimate.nelo);
        check_figure(tsv, "nelo95", estimate.nelo95);
        check_figure(tsv, "los", estimate.los);
    }
    tsv_close(tsv);
}

TEST(llrs_equal_those_of_fishtest) {
    Tsv *tsv = tsv_open("statistics/vectors.tsv");
    while (tsv_next(tsv)) {
        Sample sample = sample_of(tsv_cell(tsv, "counts_low_to_high"));
        Sprt test = SPRT_DEFAULTS;
        assert_true(text_to_real(tsv_cell(tsv, "elo0"), &test.elo0));
        assert_true(text_to_real(tsv_cell(tsv, "elo1"), &test.elo1));
        check_figure(tsv, "llr_norm", sprt_llr(&test, &sample));
        test.model = SPRT_LOGISTIC;
        check_figure(tsv, "llr_log", sprt_llr(&test, &sample));
    }
    tsv_close(tsv);
}

TEST(a_lopsided_score_gives_no_infinity_and_no_margin_of_zero) {
    for (int64_t sweeps = 1; sweeps <= 100000000; sweeps *= 10) {
        EloEstimate estimate = elo_estimate(&(Sample){PENTANOMIAL, {0, 0, 0, 1, sweeps}});
        assert_true(isfinite(estimate.elo + estimate.nelo + estimate.nelo95 + estimate.los));
        assert_true(estimate.elo > 0 && estimate.elo < 1200);
        /* One draw in 2,000 games puts both bounds above a score of 99.9%. */
        assert_true(sweeps < 1000 ? estimate.elo95 > 0 : isnan(estimate.elo95));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(estimates_equal_those_of_fishtest),
        cmocka_unit_test(llrs_equal_those_of_fishtest),
        cmocka_unit_test(a_lopsided_score_gives_no_infinity_and_no_margin_of_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
