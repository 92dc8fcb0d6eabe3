#include "tests/support/test.h"
#include "worker/series.h"

TEST(an_hour_of_samples_stays_few_and_even_and_keeps_its_end_and_its_peak) {
    const int64_t step_us = 100000, hour_us = 36000 * step_us;
    Series series = {0};
    for (int64_t us = step_us; us <= hour_us; us += step_us)
        series_add(&series, (TrialSample){us, us / 2, us == 12345 * step_us ? 900 : 100});
    assert_in_range(series.count, TRIAL_SAMPLES_MAX / 2, TRIAL_SAMPLES_MAX);
    assert_int_equal(series.samples[series.count - 1].elapsed_us, hour_us);
    assert_int_equal(series.samples[series.count - 1].cpu_us, hour_us / 2);
    assert_int_equal(series.peak_rss_bytes, 900);
    for (size_t i = 1; i < series.count; i++)
        assert_in_range(series.samples[i].elapsed_us - series.samples[i - 1].elapsed_us, 1,
                        3 * hour_us / TRIAL_SAMPLES_MAX);
}

TEST(neither_time_ever_runs_backwards) {
    Series series = {0};
    series_add(&series, (TrialSample){10000, 800, 1});
    series_add(&series, (TrialSample){10000, 700, 1});
    assert_int_equal(series.count, 2);
    assert_int_equal(series.samples[1].elapsed_us, 10001);
    assert_int_equal(series.samples[1].cpu_us, 800);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_of_samples_stays_few_and_even_and_keeps_its_end_and_its_peak),
        cmocka_unit_test(neither_time_ever_runs_backwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
