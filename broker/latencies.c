#include "broker/latencies.h"

void latencies_add(Latencies *latencies, int64_t duration_us) {
    int shift = 0;
    while (duration_us >> shift >= 2 * (int64_t)LATENCY_STEPS) shift++;
    latencies->counts[(int64_t)shift * LATENCY_STEPS + (duration_us >> shift)]++;
    latencies->count++;
    if (duration_us > latencies->max_us) latencies->max_us = duration_us;
}

int64_t latencies_percentile(const Latencies *latencies, int percent) {
    int64_t rank = (latencies->count * percent + 99) / 100;
    int bucket = 0;
    while ((rank -= latencies->counts[bucket]) > 0) bucket++;
    int shift = bucket < LATENCY_STEPS ? 0 : bucket / LATENCY_STEPS - 1;
    int64_t highest_us = ((int64_t)(bucket - shift * LATENCY_STEPS + 1) << shift) - 1;
    return highest_us < latencies->max_us ? highest_us : latencies->max_us;
}
