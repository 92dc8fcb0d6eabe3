/* Moves in Standard Algebraic Notation. */
#pragma once

#include "engine/chess/board.h"

/* Strict SAN, for a legal move. Returns the length. */
size_t chess_format_san(const Board *board, Move move, char out[MOVE_TEXT_SIZE]);
/* The same, and plays the move, which costs no more. */
size_t chess_play_san(Board *board, Move move, char out[MOVE_TEXT_SIZE]);

/* Takes any spelling that names one legal move: 0-0, Ng1f3, Ng1-f3, g1f3, ed5, e8Q, exd6 e.p.,
 * Nf3!?, figurines. Capture and check marks are neither needed nor believed. */
bool chess_parse_san(const Board *board, const char *text, size_t length, Move *move, Error *err);
