#include "engine/trees/position_count.h"

#include "base/memory.h"

static int compare_keys(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* Drops the repeats among the keys from `first` on. */
static void drop_repeats(PositionCount *positions, size_t first) {
    if (positions->count == first) return;
    qsort(positions->keys + first, positions->count - first, sizeof *positions->keys, compare_keys);
    size_t last = first;
    for (size_t i = first + 1; i < positions->count; i++)
        if (positions->keys[i] != positions->keys[last])
            positions->keys[++last] = positions->keys[i];
    positions->count = last + 1;
    if (!first) positions->distinct_count = positions->count;
}

static void add_keys(PositionCount *positions, const Tree *tree) {
    for (Place place = 0; place < tree_facts(tree)->place_count; place++) {
        positions->keys = memory_reserve(positions->keys, &positions->capacity,
                                         positions->count + 1, sizeof *positions->keys);
        positions->keys[positions->count++] = tree_key(tree, place);
    }
}

size_t position_count_add(PositionCount *positions, const Tree *tree) {
    const TreeFacts *facts = tree_facts(tree);
    size_t first = positions->count;
    add_keys(positions, tree);
    for (int i = 0; i < facts->defense_count; i++) add_keys(positions, facts->defenses[i].lines);
    drop_repeats(positions, first);
    return positions->count - first;
}

size_t position_count_total(PositionCount *positions) {
    if (positions->distinct_count < positions->count) drop_repeats(positions, 0);
    return positions->count;
}

void position_count_clear(PositionCount *positions) {
    free(positions->keys);
    *positions = (PositionCount){0};
}
