#include "analytics/elo.h"

#include <math.h>

#define SCORE_MIN 0.001
#define SCORE_MAX 0.999

typedef struct {
    double count;
    double mean;
    double variance;
    double skewness;
    double kurtosis; /* Excess. */
} Moments;

bool sample_has_spread(const Sample *sample) {
    int used = 0;
    for (int i = 0; i < sample->cells; i++) used += sample->counts[i] > 0;
    return used > 1;
}

double sample_nelo_per_deviation(const Sample *sample) {
    return 800 / M_LN10 / sqrt(sample_unit_games(sample));
}

static double moment(const Sample *sample, double count, double centre, int order) {
    double sum = 0;
    for (int i = 0; i < sample->cells; i++) {
        double term = sample_weight(sample, i);
        for (int k = 0; k < order; k++) term *= sample_score(sample, i) - centre;
        sum += term;
    }
    return sum / count;
}

static Moments moments_of(const Sample *sample) {
    Moments m = {.count = moment(sample, 1, 0, 0)};
    m.mean = moment(sample, m.count, 0, 1);
    m.variance = moment(sample, m.count, m.mean, 2);
    m.skewness = moment(sample, m.count, m.mean, 3) / (m.variance * sqrt(m.variance));
    m.kurtosis = moment(sample, m.count, m.mean, 4) / (m.variance * m.variance) - 3;
    return m;
}

/* Clamped, because the bound of a lopsided score can pass 0 or 1. */
static double elo_of_score(double score) {
    score = fmin(fmax(score, SCORE_MIN), SCORE_MAX);
    return 400 * log10(score / (1 - score));
}

static double elo_of_end(double score) {
    return score > SCORE_MIN && score < SCORE_MAX ? elo_of_score(score) : NAN;
}

EloEstimate elo_estimate(const Sample *sample) {
    if (!sample_has_spread(sample)) return (EloEstimate){NAN, NAN, NAN, NAN, NAN, NAN, NAN};
    Moments m = moments_of(sample);
    double error = sqrt(m.variance / m.count);
    double t = (m.mean - 0.5) / sqrt(m.variance);
    double t_variance = fmax(0, 1 - t * m.skewness + t * t * (m.kurtosis + 2) / 4) / m.count;
    double nelo_per_t = sample_nelo_per_deviation(sample);
    double reach = ELO_Z95 * error;
    double elo95 = (elo_of_score(m.mean + reach) - elo_of_score(m.mean - reach)) / 2;
    return (EloEstimate){.elo = elo_of_score(m.mean),
                         .elo95 = elo95 > 0 ? elo95 : NAN,
                         .elo_low = elo_of_end(m.mean - reach),
                         .elo_high = elo_of_end(m.mean + reach),
                         .nelo = nelo_per_t * t,
                         .nelo95 = nelo_per_t * ELO_Z95 * sqrt(t_variance),
                         .los = erfc((0.5 - m.mean) / error / M_SQRT2) / 2};
}
