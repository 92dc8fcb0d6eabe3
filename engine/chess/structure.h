/* Names the pawn structure of a position. */
#pragma once

#include "engine/chess/board.h"

/* The first label of docs/trees.md that fits, or "unknown". */
const char *chess_structure(const Board *board);
