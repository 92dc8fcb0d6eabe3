/* Goes through a tree with the position in hand, at the cost of one move for each place. */
#pragma once

#include "engine/trees/tree.h"

/* Returns whether to go on. */
typedef bool PlaceVisitor(void *context, Place place, const Position *position);

/* Visits each place of the main tree once, depth first along the lines by which they were first
 * reached. Returns false if `visit` did. */
bool tree_walk_places(const Tree *tree, PlaceVisitor *visit, void *context);

/* Whether this move of `from` is the one by which its place was first reached. */
bool tree_move_is_first(const Tree *tree, Place from, const TreeMove *move);
