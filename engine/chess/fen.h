/* Positions as text. */
#pragma once

#include "engine/chess/board.h"

#define FEN_START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

enum { FEN_QUIET_PLIES_MAX = 150, FEN_MOVE_NUMBER_MAX = 50000 };

/* Reads four to six fields, with any white space round them; missing counters are 0 and 1. Refuses
 * a position that the rules cannot be played from, and then leaves `board` as it was. */
bool chess_parse_fen(Variant variant, const char *text, size_t length, Board *board, Error *err);
/* Six fields, with X-FEN castling letters, and counters that stop at the limits above. Returns the
 * length. */
size_t chess_format_fen(const Board *board, char out[POSITION_TEXT_SIZE]);
/* As UCI engines expect it: in Chess960, every castling right goes by its rook's file. */
size_t chess_format_engine_fen(const Board *board, char out[POSITION_TEXT_SIZE]);
