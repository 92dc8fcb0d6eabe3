/* A book of weighted moves, such as Polyglot's, as a tree. */
#pragma once

#include "engine/trees/tree_builder.h"

/* Adds every position that the book's moves reach from a start position, each by a shortest line.
 * `bytes` is a whole file in the game's weighted format, and is rewritten. An error has no place.
 */
bool tree_add_weighted(TreeBuilder *builder, const Rules *rules, Buffer *bytes, Error *err);
