/* Counts the distinct positions of trees, their defenses included. */
#pragma once

#include "engine/trees/tree.h"

/* `Census census = {0}` is empty and ready. */
typedef struct {
    uint64_t *keys;
    size_t count, capacity;
    size_t distinct_count; /* The keys up to here are sorted, and differ. */
} Census;

/* Returns the tree's own count. */
size_t census_add(Census *census, const Tree *tree);
/* A position that several trees share counts once. */
size_t census_total(Census *census);
void census_clear(Census *census);
