#include "engine/openings/key_set.h"

#include "base/memory.h"
#include "base/rng.h"

enum { CAPACITY_MIN = 64 };

void key_set_free(KeySet *set) {
    free(set->slots);
    *set = (KeySet){0};
}

/* The slot that holds the key, or else the empty one where it belongs. */
static uint64_t *slot_for(const KeySet *set, uint64_t key) {
    size_t mask = set->capacity - 1, at = rng_mix(key) & mask;
    while (set->slots[at] && set->slots[at] != key) at = (at + 1) & mask;
    return &set->slots[at];
}

static void grow(KeySet *set) {
    KeySet old = *set;
    set->capacity = old.capacity ? 2 * old.capacity : CAPACITY_MIN;
    set->slots = memory_new(set->capacity, sizeof *set->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i]) *slot_for(set, old.slots[i]) = old.slots[i];
    free(old.slots);
}

bool key_set_add(KeySet *set, uint64_t key) {
    if (!key) key = 1;
    if (2 * set->count >= set->capacity) grow(set);
    uint64_t *slot = slot_for(set, key);
    if (*slot) return false;
    *slot = key;
    set->count++;
    return true;
}
