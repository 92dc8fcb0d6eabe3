/* A variation as players write it: `1. e4 e5 2. Nf3`, or `1... c5 2. Nf3` from the second mover. */
#pragma once

#include "engine/trees/tree.h"

/* Twice the number of the root's move, and one more if it is the second mover's. */
int numbering_ply(const Rules *rules, const Position *root);

/* Adds `variation`, moves with spaces between that need not be legal, numbered from whichever of
 * the tree's roots it can be played furthest. Among hundreds of roots it is left without numbers.
 */
void numbering_add_in_tree(Buffer *out, const Tree *tree, const char *variation);
