/* What the results between two players say of their strengths. See docs/statistics.md. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define ELO_Z95 1.959963984540054

enum { TRINOMIAL = 3, PENTANOMIAL = 5 };

/* How often the first player scored each amount, from worst to best: in TRINOMIAL cells for
 * single games, in PENTANOMIAL cells for pairs. */
typedef struct {
    int cells;
    int64_t counts[PENTANOMIAL];
} Sample;

/* All NaN when there is too little to tell. */
typedef struct {
    double elo;
    double elo95;   /* Also NaN when the whole interval lies past the limit of `elo`, about 1200. */
    double elo_low; /* The ends of that interval; NaN for one that lies past the limit. */
    double elo_high;
    double nelo;
    double nelo95;
    double los; /* From 0 to 1. */
} EloEstimate;

/* Whether the results fall in more than one cell. If not, there is too little to tell. */
bool sample_has_spread(const Sample *sample);
/* The share of the points, from 0 to 1, that a cell stands for. */
static inline double sample_score(const Sample *sample, int cell) {
    return (double)cell / (sample->cells - 1);
}
/* Games in each of its results. */
static inline int sample_unit_games(const Sample *sample) { return (sample->cells - 1) / 2; }
/* An empty cell counts a little, as in fishtest, whose figures ours must equal. */
static inline double sample_weight(const Sample *sample, int cell) {
    return sample->counts[cell] ? (double)sample->counts[cell] : 0.001;
}
/* The nElo of a mean score that is one standard deviation of its results above a half. */
double sample_nelo_per_deviation(const Sample *sample);

EloEstimate elo_estimate(const Sample *sample);
