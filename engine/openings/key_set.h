/* A set of positions' keys. `KeySet set = {0}` is empty and ready. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t *slots; /* 0 where there is no key. */
    size_t capacity; /* A power of two. */
    size_t count;
} KeySet;

void key_set_free(KeySet *set); /* Leaves it empty and ready. */
/* Returns whether the key is new. The keys 0 and 1 count as one. */
bool key_set_add(KeySet *set, uint64_t key);
