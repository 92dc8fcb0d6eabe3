#include "engine/players/clock.h"

Limits clock_scale(const Limits *limits, int permille) {
    Limits scaled = *limits;
    int64_t *times[] = {&scaled.tc.base_ms, &scaled.tc.increment_ms, &scaled.movetime_ms};
    for (size_t i = 0; permille && i < COUNT_OF(times); i++) {
        int64_t rounded = (*times[i] * permille + 500) / 1000;
        if (*times[i]) *times[i] = rounded ? rounded : 1;
    }
    return scaled;
}

Clock clock_start(const Limits *limits) {
    const TimeControl *tc = &limits->tc;
    return (Clock){.remaining_us = (tc->base_ms + tc->increment_ms) * 1000,
                   .increment_us = tc->increment_ms * 1000,
                   .moves_to_go = tc->moves,
                   .is_running = limits_have_tc(limits)};
}

int64_t clock_allowance_us(const Clock *clock, const Limits *limits) {
    int64_t margin_ms = limits->timemargin_ms;
    if (limits_have_tc(limits)) return clock->remaining_us + margin_ms * 1000;
    if (!limits->movetime_ms) return INT64_MAX;
    return (limits->movetime_ms + (margin_ms ? margin_ms : CLOCK_MOVETIME_MARGIN_MS)) * 1000;
}

void clock_charge(Clock *clock, const Limits *limits, int64_t used_us) {
    if (!limits_have_tc(limits)) return;
    clock->remaining_us = used_us < clock->remaining_us ? clock->remaining_us - used_us : 0;
    clock->remaining_us += clock->increment_us;
    if (clock->moves_to_go && --clock->moves_to_go == 0) {
        clock->moves_to_go = limits->tc.moves;
        clock->remaining_us += limits->tc.base_ms * 1000;
    }
}
