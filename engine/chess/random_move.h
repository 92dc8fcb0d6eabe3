#pragma once

#include "engine/chess/board.h"

/* The move that rng_below would pick from the list of chess_legal_moves, which must not be empty.
 * It is quicker, for it counts the moves and goes through only the group that the choice falls in.
 */
Move chess_random_move(const Board *board, Rng *rng);
