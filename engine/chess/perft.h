/* Counts the move sequences of a given length: the usual proof, and measure, of a generator. */
#pragma once

#include "engine/chess/board.h"

/* Draws that leave a legal move do not end a sequence. The last ply is counted, not played. */
uint64_t chess_perft(const Board *board, int depth);
