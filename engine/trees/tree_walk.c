#include "engine/trees/tree_walk.h"

#include "base/memory.h"
#include "engine/trees/tree_layout.h"

typedef struct {
    Position position;
    Place place;
    int moves_tried;
} Step;

bool tree_move_is_first(const Tree *tree, Place from, const TreeMove *move) {
    const PlaceRecord *to = &tree->places[move->to];
    return to->depth > 0 && to->parent == from && to->arrival == move->move;
}

/* A place's moves are read only after its visit, which lets tree_unpack fill them in. */
static bool walk_from(const Tree *tree, Step *steps, PlaceVisitor *visit, void *context) {
    if (!visit(context, steps->place, &steps->position)) return false;
    for (int depth = 0; depth >= 0;) {
        Step *step = &steps[depth];
        const TreeMoves known = tree_moves(tree, step->place);
        if (step->moves_tried == known.count) {
            depth--;
            continue;
        }
        const TreeMove *move = &known.moves[step->moves_tried++];
        if (!tree_move_is_first(tree, step->place, move)) continue;
        Step *next = &steps[++depth];
        *next = (Step){step->position, move->to, 0};
        tree->facts.rules->play(&next->position, move->move);
        if (!visit(context, next->place, &next->position)) return false;
    }
    return true;
}

bool tree_walk_places(const Tree *tree, PlaceVisitor *visit, void *context) {
    Step *steps = memory_resize(NULL, TREE_PLIES_MAX + 1, sizeof *steps);
    bool going = true;
    for (size_t i = 0; going && i < tree->origin_count; i++) {
        steps[0] = (Step){tree->origins[i].position, tree->origins[i].place, 0};
        going = walk_from(tree, steps, visit, context);
    }
    free(steps);
    return going;
}
