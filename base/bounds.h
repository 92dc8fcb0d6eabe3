/* The smaller and the larger of two whole numbers, in the type that their sum would have. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define BOUNDS_DEFINE(name, type)                                                                  \
    static inline __attribute__((always_inline)) type bounds_min_##name(type a, type b) {          \
        return a < b ? a : b;                                                                      \
    }                                                                                              \
    static inline __attribute__((always_inline)) type bounds_max_##name(type a, type b) {          \
        return a > b ? a : b;                                                                      \
    }

BOUNDS_DEFINE(int, int)
BOUNDS_DEFINE(wide, int64_t)
BOUNDS_DEFINE(size, size_t)

#define BOUNDS_CHOOSE(prefix, sum)                                                                 \
    _Generic(sum, int : prefix##int, int64_t : prefix##wide, size_t : prefix##size)

/* Each argument is evaluated once. */
#define min_of(a, b) BOUNDS_CHOOSE(bounds_min_, (a) + (b))(a, b)
#define max_of(a, b) BOUNDS_CHOOSE(bounds_max_, (a) + (b))(a, b)
#define clamp_to(value, least, most) max_of(min_of(value, most), least)
