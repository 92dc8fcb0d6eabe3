/* The random numbers whose exclusive or is a board's key. They are filled before main, and are the
 * same in every process. */
#pragma once

#include "engine/chess/move.h"

typedef struct {
    uint64_t piece[COLOR_COUNT][PIECE_COUNT][SQUARE_COUNT];
    uint64_t castling[16];             /* By bit of Board.castling. */
    uint64_t en_passant[SQUARE_COUNT]; /* 0 for "none", which is square 0. */
    uint64_t black_to_move;
} ZobristTables;

extern ZobristTables chess_zobrist;

ALWAYS_INLINE uint64_t zobrist_of_castling(uint64_t rights) {
    uint64_t key = 0;
    while (rights) key ^= chess_zobrist.castling[bitboard_pop(&rights)];
    return key;
}
