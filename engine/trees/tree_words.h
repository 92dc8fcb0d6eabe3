/* The commentary and hints that tree_pack leaves out, for those who need them back. */
#pragma once

#include "engine/trees/tree.h"

void tree_pack_words(const Tree *tree, Buffer *out);
/* Gives them to the tree that tree_unpack made of the same one. Safe on any bytes. */
bool tree_unpack_words(Tree *tree, const char *bytes, const char *end, Error *err);
