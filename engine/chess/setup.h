/* Setting pieces out on a board. */
#pragma once

#include "engine/chess/board.h"

enum { SETUP_START_COUNT = 960, SETUP_USUAL_START = 518 };

/* The start position that has `number` in the usual numbering of Chess960. */
void chess_setup_start(Board *board, Variant variant, int number);

/* Any other position takes three steps. Clear the board; put pieces on empty squares and set
 * `mover`, `castling` and the counters; and finish, which needs a king of each colour.
 * `passed_square` is the one that the last move's pawn stepped over, or 0. */
void chess_setup_clear(Board *board, Variant variant);
void chess_setup_put(Board *board, Color color, Piece piece, int square);
void chess_setup_finish(Board *board, int passed_square);
