/* What to aim for in each pawn structure, in words for a learner. */
#pragma once

#include "engine/chess/board.h"

/* For `side`, in the structure that chess_structure names. */
const char *chess_plan(const Board *board, Color side);
