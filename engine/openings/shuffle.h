/* A shuffle that needs no table. Stored runs depend on every step of it. */
#pragma once

#include <stdint.h>

/* Where the shuffle named by `key` takes `index`, among the numbers below `size`. */
uint32_t shuffle_index(uint64_t key, uint32_t size, uint32_t index);
