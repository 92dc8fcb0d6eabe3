/* The screen for random openings. Stored runs depend on its every verdict: it never changes. */
#pragma once

#include "engine/chess/board.h"

/* True when the sides have equal material (pawn 1, knight and bishop 3, rook 5, queen 9) and the
 * mover is not in check, has a move, and has none that mates, promotes or plainly wins material.
 * A capture plainly wins if it takes a dearer piece, or if no legal move takes back. */
bool chess_is_level(const Board *board);
