#include "engine/cpu.h"

bool cpu_fast_chosen;

static bool can_run_fast_code(void) {
#if defined(__x86_64__)
    __builtin_cpu_init();
    return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2");
#else
    return true;
#endif
}

void cpu_choose(CpuChoice choice) { cpu_fast_chosen = choice == CPU_BEST && can_run_fast_code(); }

__attribute__((constructor)) static void choose_the_best(void) { cpu_choose(CPU_BEST); }
