#include "kinds/validation/reach.h"

#include "base/memory.h"

double reach_share(const Spot *spot, const Step *step) {
    double total = 0;
    for (int i = 0; i < spot->step_count; i++) total += spot->steps[i].weight;
    return total > 0 ? step->weight / total : 0;
}

/* A depth-first walk, on a stack of its own since transpositions can make it very deep. Spots count
 * from the tree's first. */
typedef struct {
    const Spot *spots;
    int32_t first;
    int32_t *stack;
    int *tried;     /* One more than the steps taken from each spot; 0 if it has not been seen. */
    int32_t *order; /* Spots as they were left: each after all that it leads to, cycles apart. */
    int32_t *ranks; /* Each spot's place in `order`. */
    int32_t ordered;
} Walk;

static void walk_from(Walk *walk, int32_t root) {
    if (walk->tried[root]) return;
    int32_t depth = 0;
    walk->stack[depth++] = root;
    walk->tried[root] = 1;
    while (depth) {
        int32_t at = walk->stack[depth - 1];
        const Spot *spot = &walk->spots[at];
        if (walk->tried[at] > spot->step_count) {
            walk->ranks[at] = walk->ordered;
            walk->order[walk->ordered++] = at;
            depth--;
            continue;
        }
        const Step *step = &spot->steps[walk->tried[at]++ - 1];
        int32_t to = step->to - walk->first;
        if (walk->tried[to] || step->weight <= 0) continue;
        walk->tried[to] = 1;
        walk->stack[depth++] = to;
    }
}

double *reach_measure(const Survey *survey, const Forest *forest, int tree) {
    int32_t first = survey->tree_starts[tree];
    size_t count = (size_t)(survey->tree_starts[tree + 1] - first);
    Walk walk = {.spots = survey->spots + first,
                 .first = first,
                 .stack = memory_new(count, sizeof *walk.stack),
                 .tried = memory_new(count, sizeof *walk.tried),
                 .order = memory_new(count, sizeof *walk.order),
                 .ranks = memory_new(count, sizeof *walk.ranks)};
    double *reach = memory_new(count, sizeof *reach);
    const TreeFacts *facts = tree_facts(forest->trees[tree].tree);
    for (int i = 0; i < facts->root_count; i++) {
        reach[facts->roots[i]] = 1.0 / facts->root_count;
        walk_from(&walk, facts->roots[i]);
    }
    for (int32_t rank = walk.ordered - 1; rank >= 0; rank--) {
        int32_t at = walk.order[rank];
        const Spot *spot = &walk.spots[at];
        for (const Step *step = spot->steps; step < spot->steps + spot->step_count; step++)
            if (walk.ranks[step->to - first] < rank)
                reach[step->to - first] += reach[at] * reach_share(spot, step);
    }
    free(walk.ranks);
    free(walk.order);
    free(walk.tried);
    free(walk.stack);
    return reach;
}
