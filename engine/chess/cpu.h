/* One binary runs on every processor, so hot code is compiled twice: write it ALWAYS_INLINE, call
 * it from a plain function and from a CPU_FAST one, and choose with cpu_is_fast. */
#pragma once

#include <stdbool.h>

#if defined(__x86_64__)

#define CPU_FAST __attribute__((target("popcnt,bmi,bmi2")))

/* Whether CPU_FAST functions can run here. */
static inline bool cpu_is_fast(void) {
    __builtin_cpu_init();
    return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
}

#else

/* Every arm64 processor has such instructions, so the plain code already uses them. */
#define CPU_FAST
static inline bool cpu_is_fast(void) { return true; }

#endif
