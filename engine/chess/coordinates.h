/* Moves as the UCI protocol writes them: e2e4, e7e8q. Castling is the king's own move (e1g1) in
 * standard chess, and the king taking its rook (e1h1) in Chess960. */
#pragma once

#include "engine/chess/board.h"

/* False unless the text is that of a legal move, in either case. */
bool chess_parse_coordinates(const Board *board, const char *text, size_t length, Move *move);
/* Returns the length. */
size_t chess_format_coordinates(const Board *board, Move move, char out[MOVE_TEXT_SIZE]);
