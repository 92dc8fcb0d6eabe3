/* The formats in which trees of chess and Chess960 come. */
#pragma once

#include "engine/trees/tree_format.h"

extern const TreeFormat TREE_PGN; /* Every game and variation, merged. */
extern const TreeFormat TREE_TSV; /* One line of play a row, in the column `pgn`. */

/* For `Rules.tree_formats`. */
extern const TreeFormat *const CHESS_TREE_FORMATS[];
