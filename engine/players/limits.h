/* How long a player may think. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LIMITS_DEPTH_MAX = 250, ENGINE_TIMEOUT_MS = 60000, ENGINE_STARTUP_MS = 60000 };

typedef struct {
    int moves; /* In each period; 0 for the whole game. */
    int64_t base_ms;
    int64_t increment_ms;
} TimeControl;

/* Zero means no such limit. Where several are given, the first one reached ends the search. */
typedef struct {
    TimeControl tc;
    int64_t movetime_ms;
    int depth;
    int64_t nodes;
    int64_t timemargin_ms; /* An overrun that is forgiven. */
    int64_t timeout_ms;    /* For an engine's move without a clock; 0 for ENGINE_TIMEOUT_MS. */
    int64_t startup_ms;    /* For all that an engine does off the clock; 0 for ENGINE_STARTUP_MS. */
} Limits;

static inline bool limits_have_tc(const Limits *limits) {
    return limits->tc.base_ms > 0 || limits->tc.increment_ms > 0;
}
static inline bool limits_are_timed(const Limits *limits) {
    return limits_have_tc(limits) || limits->movetime_ms > 0;
}
