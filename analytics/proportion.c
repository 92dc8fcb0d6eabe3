#include "analytics/proportion.h"

#include "analytics/elo.h"

#include <math.h>

ProportionInterval proportion_wilson(int64_t hits, int64_t trials) {
    if (!trials) return (ProportionInterval){NAN, NAN};
    const double z = ELO_Z95, k = (double)hits, n = (double)trials;
    double middle = (k + z * z / 2) / (n + z * z);
    double margin = z * sqrt(k * (n - k) / n + z * z / 4) / (n + z * z);
    /* Rounding must not put a certainty outside its own interval. */
    return (ProportionInterval){hits ? middle - margin : 0, hits < trials ? middle + margin : 1};
}

/* The chance of `hits` or fewer, which must not be above the mean: the terms then only shrink. */
static double lower_tail(int64_t hits, int64_t trials, double chance) {
    const double k = (double)hits, n = (double)trials;
    double term = exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) + k * log(chance) +
                      (n - k) * log1p(-chance));
    double tail = 0;
    for (int64_t i = hits; i >= 0 && term > tail * 1e-17; i--) {
        tail += term;
        term *= (double)i / (double)(trials - i + 1) * (1 - chance) / chance;
    }
    return tail;
}

double proportion_p_value(int64_t hits, int64_t trials, double chance) {
    if (1 - chance >= 1) return hits == 0;
    if (chance >= 1) return hits == trials;
    double tail = (double)hits <= chance * (double)trials
                      ? lower_tail(hits, trials, chance)
                      : lower_tail(trials - hits, trials, 1 - chance);
    return fmin(2 * tail, 1);
}
