/* What so many hits in so many trials say of the chance of a hit. See docs/statistics.md. */
#pragma once

#include <stdint.h>

typedef struct {
    double low;
    double high;
} ProportionInterval;

/* Wilson's 95% interval; NaN without a trial. */
ProportionInterval proportion_wilson(int64_t hits, int64_t trials);

/* The exact binomial test: twice the chance of a count so far out on its side, and 1 at most. */
double proportion_p_value(int64_t hits, int64_t trials, double chance);
