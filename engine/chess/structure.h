/* Names the pawn structure of a position. */
#pragma once

#include "engine/chess/board.h"

/* The first label of docs/trees.md that fits, or "unknown". */
const char *chess_structure(const Board *board);
/* For a structure that has sides: whether `side` has the isolated or hanging pawns, as both may, or
 * plays the opening that gives it its name. */
bool chess_structure_belongs_to(const Board *board, Color side);
