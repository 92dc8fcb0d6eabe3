/* One binary runs on every processor, so hot code is compiled twice: write it ALWAYS_INLINE, call
 * it from a plain function and from a CPU_FAST one, and choose with cpu_is_fast. */
#pragma once

#include <stdbool.h>

#if defined(__x86_64__)
#define CPU_FAST __attribute__((target("popcnt,bmi,bmi2,avx2")))
#else
/* Every arm64 processor has such instructions, so the plain code already uses them. */
#define CPU_FAST
#endif

extern bool cpu_fast_chosen;

/* Whether to call CPU_FAST functions. It is settled before main. */
static inline bool cpu_is_fast(void) { return cpu_fast_chosen; }

typedef enum { CPU_PLAIN, CPU_BEST } CpuChoice;

/* Lets a test run the plain code on any processor. Call it while there is only one thread. */
void cpu_choose(CpuChoice choice);

/* Defines the function `name`, which returns `call`, compiled both ways. `parameters` and
 * `arguments` are lists in brackets. */
#define CPU_DISPATCHED(type, name, parameters, arguments, call)                                    \
    CPU_FAST static type name##_fast parameters { return call; }                                   \
    __attribute__((noinline)) static type name##_plain parameters { return call; }                 \
    type name parameters { return cpu_is_fast() ? name##_fast arguments : name##_plain arguments; }
