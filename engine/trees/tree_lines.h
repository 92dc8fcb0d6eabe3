/* A tree as a list of lines.
 *
 * Lines through transpositions are too many to list, so there is one for each place that has no
 * move or has a label, by the moves that first reached it; and one for each further move into a
 * place, which goes on by first moves to the nearest such end, or until it comes round. Every move
 * of the tree is thus in some line, and there are at most as many lines as moves. */
#pragma once

#include "engine/openings/book.h"
#include "engine/trees/tree.h"

/* `defense` is NULL for a line of the main tree. Returns whether to go on. */
typedef bool TreeLineVisitor(void *context, const Game *line, const Defense *defense);

/* The main tree's lines and then each defense's, cut to `plies_max` unless that is 0. Returns false
 * if `visit` did. */
bool tree_visit_lines(const Tree *tree, int plies_max, TreeLineVisitor *visit, void *context);

/* Of those lines, the first to end in each position, named as the tree names them. Those whose game
 * is over are skipped with a notice. Fails if none is left. `name` is for messages. */
Book *tree_to_book(const Tree *tree, const char *name, int plies_max, Error *err);
