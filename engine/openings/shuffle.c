#include "engine/openings/shuffle.h"

#include "base/rng.h"

enum { SHUFFLE_ROUNDS = 8 };

/* A Feistel network permutes the numbers below a power of four; going round again until the result
 * is below `size` makes that a shuffle of those. */
uint32_t shuffle_index(uint64_t key, uint32_t size, uint32_t index) {
    unsigned half_bits = 2;
    while (UINT64_C(1) << 2 * half_bits < size) half_bits++;
    uint32_t mask = (1U << half_bits) - 1;
    do {
        uint32_t left = index >> half_bits, right = index & mask;
        for (uint64_t i = 0; i < SHUFFLE_ROUNDS; i++) {
            uint32_t mixed = left ^ ((uint32_t)rng_mix(key + (i << 32 | right)) & mask);
            left = right;
            right = mixed;
        }
        index = left << half_bits | right;
    } while (index >= size);
    return index;
}
