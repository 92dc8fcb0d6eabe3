/* Percentiles of any number of durations, in a fixed space. `Latencies latencies = {0}` is empty.
 */
#pragma once

#include <stdint.h>

enum { LATENCY_STEPS = 32, LATENCY_BUCKETS = 60 * LATENCY_STEPS };

typedef struct {
    int64_t counts[LATENCY_BUCKETS]; /* LATENCY_STEPS for each doubling. */
    int64_t count;
    int64_t max_us;
} Latencies;

void latencies_add(Latencies *latencies, int64_t duration_us); /* Not negative. */
/* By nearest rank, and too high by one part in LATENCY_STEPS at most; 0 if there are none. */
int64_t latencies_percentile(const Latencies *latencies, int percent);
