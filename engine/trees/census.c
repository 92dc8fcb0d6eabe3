#include "engine/trees/census.h"

#include "base/memory.h"

static int compare_keys(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* Drops the repeats among the keys from `first` on. */
static void drop_repeats(Census *census, size_t first) {
    if (census->count == first) return;
    qsort(census->keys + first, census->count - first, sizeof *census->keys, compare_keys);
    size_t last = first;
    for (size_t i = first + 1; i < census->count; i++)
        if (census->keys[i] != census->keys[last]) census->keys[++last] = census->keys[i];
    census->count = last + 1;
    if (!first) census->distinct_count = census->count;
}

static void add_keys(Census *census, const Tree *tree) {
    for (Place place = 0; place < tree_facts(tree)->place_count; place++) {
        census->keys = memory_reserve(census->keys, &census->capacity, census->count + 1,
                                      sizeof *census->keys);
        census->keys[census->count++] = tree_key(tree, place);
    }
}

size_t census_add(Census *census, const Tree *tree) {
    const TreeFacts *facts = tree_facts(tree);
    size_t first = census->count;
    add_keys(census, tree);
    for (int i = 0; i < facts->defense_count; i++) add_keys(census, facts->defenses[i].lines);
    drop_repeats(census, first);
    return census->count - first;
}

size_t census_total(Census *census) {
    if (census->distinct_count < census->count) drop_repeats(census, 0);
    return census->count;
}

void census_clear(Census *census) {
    free(census->keys);
    *census = (Census){0};
}
