/* The form in which a run keeps a tree. Moves are text, so it means the same to every version. */
#pragma once

#include "engine/trees/tree.h"

/* Keeps the places' numbers, the order of moves, weights to the last bit, labels and defenses.
 * Commentary and hints are left out. */
void tree_pack(const Tree *tree, Buffer *out);
/* Reads one from `*bytes`, and moves that past it. Safe on any bytes. */
Tree *tree_unpack(const char **bytes, const char *end, const Rules *rules, Error *err);
