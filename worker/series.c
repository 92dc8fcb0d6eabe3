#include "worker/series.h"

static bool last_was_due(const Series *series) {
    if (series->count < 2) return true;
    const TrialSample *last = &series->samples[series->count - 1];
    int64_t step_us = (int64_t)SERIES_FIRST_STEP_US << series->halvings;
    return last->elapsed_us / step_us > last[-1].elapsed_us / step_us;
}

static void halve(Series *series) {
    series->count /= 2;
    series->halvings++;
    for (size_t i = 0; i < series->count; i++) series->samples[i] = series->samples[2 * i];
}

void series_add(Series *series, TrialSample sample) {
    if (sample.rss_bytes > series->peak_rss_bytes) series->peak_rss_bytes = sample.rss_bytes;
    if (series->count) {
        /* The time of a process that is ending can be out of sight for a moment. */
        const TrialSample *last = &series->samples[series->count - 1];
        if (sample.cpu_us < last->cpu_us) sample.cpu_us = last->cpu_us;
        if (sample.elapsed_us <= last->elapsed_us) sample.elapsed_us = last->elapsed_us + 1;
    }
    if (!last_was_due(series)) series->count--;
    if (series->count == TRIAL_SAMPLES_MAX) halve(series);
    series->samples[series->count++] = sample;
}
