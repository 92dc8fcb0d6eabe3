#include "analytics/sprt.h"

#include <math.h>
#include <stddef.h>

const char *const SPRT_MODEL_NAMES[] = {"normalized", "logistic", NULL};
const char *const SPRT_DECISION_NAMES[] = {"H0", "H1", NULL};

/* From 231 nElo on, the first step of fit_normalized has no solution. */
static const double BOUND_MAX[] = {[SPRT_NORMALIZED] = 200, [SPRT_LOGISTIC] = 1000};

enum { STEPS_MAX = 1000 };

/* How likely each cell of a sample is. */
typedef struct {
    double of[PENTANOMIAL];
} Chances;

static bool check_bound(const Sprt *sprt, const char *name, double bound, Error *err) {
    double most = BOUND_MAX[sprt->model];
    return fabs(bound) <= most ||
           error_input(err, "%s is %g; with the %s model, use %g to %g", name, bound,
                       SPRT_MODEL_NAMES[sprt->model], -most, most);
}

static bool check_chance(const char *name, double chance, Error *err) {
    return (chance > 0 && chance < 1) ||
           error_input(err, "%s is %g; use a chance between 0 and 1, such as 0.05", name, chance);
}

bool sprt_check(const Sprt *sprt, Error *err) {
    if (!check_bound(sprt, "elo0", sprt->elo0, err) ||
        !check_bound(sprt, "elo1", sprt->elo1, err) || !check_chance("alpha", sprt->alpha, err) ||
        !check_chance("beta", sprt->beta, err))
        return false;
    if (sprt->elo0 >= sprt->elo1)
        return error_input(err, "elo0 is %g and elo1 is %g; make elo1 the greater", sprt->elo0,
                           sprt->elo1);
    return sprt->alpha + sprt->beta < 1 ||
           error_input(err, "alpha is %g and beta is %g; make their sum less than 1", sprt->alpha,
                       sprt->beta);
}

/* The chances that best explain the sample among those under which `h` has a mean of zero. They
 * are f / (1 + x h) for the sample's shares f and one x; `h` must take both signs.
 *
 * That x can lie so near a pole that a double could not tell them apart, so the unknown here is y,
 * the divisor of the cell with that pole. The condition is then concave in y, and Newton's steps
 * fall from 1 to the root without passing it. */
static Chances tilt(const Sample *sample, const double *h) {
    double weights[PENTANOMIAL], ratios[PENTANOMIAL];
    double count = 0, sum = 0, least = 0, most = 0;
    for (int i = 0; i < sample->cells; i++) {
        count += weights[i] = sample_weight(sample, i);
        sum += weights[i] * h[i];
        if (h[i] < least) least = h[i];
        if (h[i] > most) most = h[i];
    }
    for (int i = 0; i < sample->cells; i++) ratios[i] = h[i] / (sum > 0 ? least : most);

    double y = 1;
    for (int step = 0; step < STEPS_MAX; step++) {
        double intercept = 0, slope = 0;
        for (int i = 0; i < sample->cells; i++) {
            double inverse = 1 / (1 - ratios[i] + y * ratios[i]);
            double term = weights[i] * ratios[i] * inverse * inverse;
            intercept += term * ratios[i] * y * y;
            slope += term * (1 - ratios[i]);
        }
        double before = y;
        y = -intercept / slope;
        if (before - y < 1e-9 * y) break;
    }
    Chances chances = {0};
    for (int i = 0; i < sample->cells; i++)
        chances.of[i] = weights[i] / count / (1 - ratios[i] + y * ratios[i]);
    return chances;
}

static Chances fit_logistic(const Sample *sample, double elo) {
    double score = 1 / (1 + pow(10, -elo / 400));
    double h[PENTANOMIAL];
    for (int i = 0; i < sample->cells; i++) h[i] = sample_score(sample, i) - score;
    return tilt(sample, h);
}

/* The condition involves the deviation of the chances that are sought, so each step takes that
 * from the step before. */
static Chances fit_normalized(const Sample *sample, double nelo) {
    double t = nelo / sample_nelo_per_deviation(sample);
    Chances chances = {0};
    for (int i = 0; i < sample->cells; i++) chances.of[i] = 1.0 / sample->cells;
    bool moved = true;
    for (int step = 0; moved && step < STEPS_MAX; step++) {
        double mean = 0, variance = 0, squares[PENTANOMIAL], h[PENTANOMIAL] = {0};
        for (int i = 0; i < sample->cells; i++) mean += chances.of[i] * sample_score(sample, i);
        for (int i = 0; i < sample->cells; i++) {
            squares[i] = (sample_score(sample, i) - mean) * (sample_score(sample, i) - mean);
            variance += chances.of[i] * squares[i];
        }
        for (int i = 0; i < sample->cells; i++)
            h[i] = sample_score(sample, i) - 0.5 - t * (variance + squares[i]) / 2 / sqrt(variance);
        const Chances before = chances;
        chances = tilt(sample, h);
        moved = false;
        for (int i = 0; i < sample->cells; i++) moved |= fabs(chances.of[i] - before.of[i]) >= 1e-9;
    }
    return chances;
}

static Chances fit(const Sample *sample, SprtModel model, double bound) {
    return model == SPRT_LOGISTIC ? fit_logistic(sample, bound) : fit_normalized(sample, bound);
}

double sprt_llr(const Sprt *sprt, const Sample *sample) {
    Chances h0 = fit(sample, sprt->model, sprt->elo0), h1 = fit(sample, sprt->model, sprt->elo1);
    double llr = 0;
    for (int i = 0; i < sample->cells; i++)
        llr += sample_weight(sample, i) * log(h1.of[i] / h0.of[i]);
    return llr;
}

double sprt_lower(const Sprt *sprt) { return log(sprt->beta) - log1p(-sprt->alpha); }

double sprt_upper(const Sprt *sprt) { return log1p(-sprt->beta) - log(sprt->alpha); }

SprtDecision sprt_decide(const Sprt *sprt, double llr) {
    return llr <= sprt_lower(sprt) ? SPRT_H0 : llr >= sprt_upper(sprt) ? SPRT_H1 : SPRT_UNDECIDED;
}
