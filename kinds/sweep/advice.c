#include "kinds/sweep/advice.h"

#include <math.h>
#include <stdbool.h>

/* Settings that come to the same slots are the same thing, so one's losses count against all. */
static bool loses_on_time(const PointSpeed *points, int count, int64_t slots) {
    for (int i = 0; i < count; i++)
        if (points[i].slots == slots && points[i].time_losses) return true;
    return false;
}

static double variance_of_mean(const PointSpeed *point) {
    return point->repeats > 1 ? point->deviation * point->deviation / (double)point->repeats : 0;
}

static double noise_between(const PointSpeed *best, const PointSpeed *other) {
    bool measured = best->repeats > 1 && other->repeats > 1;
    return fmax(best->rate * (measured ? SWEEP_NOISE_LEAST : SWEEP_NOISE_UNMEASURED),
                2 * sqrt(variance_of_mean(best) + variance_of_mean(other)));
}

SweepAdvice sweep_advise(const PointSpeed *points, int count) {
    SweepAdvice advice = {.best = -1, .chosen = -1, .noise = NAN};
    for (int i = 0; i < count; i++)
        if (!loses_on_time(points, count, points[i].slots) &&
            (advice.best < 0 || points[i].rate > points[advice.best].rate))
            advice.best = i;
    for (int i = 0; advice.best >= 0 && i < count; i++) {
        const PointSpeed *best = &points[advice.best], *point = &points[i];
        double noise = noise_between(best, point);
        if (best->rate - point->rate > noise || loses_on_time(points, count, point->slots))
            continue;
        if (advice.chosen >= 0 && points[advice.chosen].slots <= point->slots) continue;
        advice.chosen = i;
        advice.noise = noise;
    }
    return advice;
}
