/* Counts the distinct positions of trees, their defenses included. */
#pragma once

#include "engine/trees/tree.h"

/* `PositionCount positions = {0}` is empty and ready. */
typedef struct {
    uint64_t *keys;
    size_t count, capacity;
    size_t distinct_count; /* The keys up to here are sorted, and differ. */
} PositionCount;

/* Returns the tree's own count. */
size_t position_count_add(PositionCount *positions, const Tree *tree);
/* A position that several trees share counts once. */
size_t position_count_total(PositionCount *positions);
void position_count_clear(PositionCount *positions);
