/* Seeded random numbers (SplitMix64). Stored games depend on every bit: this never changes. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

/* Scrambles a number; no two inputs give the same output. */
static inline uint64_t rng_mix(uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31);
}

static inline uint64_t rng_next(Rng *rng) { return rng_mix(rng->state += 0x9E3779B97F4A7C15U); }

/* From 0 to `bound` - 1. The bias, under bound / 2^32, is beyond what any run could measure. */
static inline uint32_t rng_below(Rng *rng, uint32_t bound) {
    return (uint32_t)(((rng_next(rng) >> 32) * bound) >> 32);
}

/* From 0 up to, and never, 1. */
static inline double rng_fraction(Rng *rng) { return (double)(rng_next(rng) >> 11) * 0x1p-53; }

/* What a stream is for. Streams of different purposes are independent. */
typedef enum { RNG_PLAY = 1, RNG_OPENING = 2, RNG_BOOK_ORDER = 3, RNG_GUIDE = 4 } RngPurpose;

/* The `number`th stream that a seed has for a purpose. */
static inline Rng rng_stream(uint64_t seed, RngPurpose purpose, uint64_t number) {
    Rng rng = {seed};
    rng.state = rng_next(&rng) + (uint64_t)purpose;
    rng.state = rng_next(&rng) + number;
    return (Rng){rng_next(&rng)};
}

/* From the operating system: for drawing a seed or a name, never for play. */
uint64_t rng_unpredictable(void);
