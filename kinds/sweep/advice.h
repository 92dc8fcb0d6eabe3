/* Which concurrency to recommend, from the figures of the points that have one worker count. */
#pragma once

#include <stdint.h>

/* Shares of the best point's rate that always count as noise. A lone repeat shows no spread. */
#define SWEEP_NOISE_LEAST 0.03
#define SWEEP_NOISE_UNMEASURED 0.05

typedef struct {
    int64_t slots;
    int64_t repeats;
    double rate;      /* Games a second: the mean of the repeats. */
    double deviation; /* Their sample standard deviation; unused for a lone repeat. */
    int64_t time_losses;
} PointSpeed;

/* Indexes of points; both are -1 if every concurrency lost a game on time. */
typedef struct {
    int best;     /* The fastest at a concurrency that lost no game on time. */
    int chosen;   /* The lowest such concurrency within noise of it; of equals, the first. */
    double noise; /* Between those two, in games a second. */
} SweepAdvice;

/* Noise is twice the standard error of the difference of two rates, or a share above if more. */
SweepAdvice sweep_advise(const PointSpeed *points, int count);
