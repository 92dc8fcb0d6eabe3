/* Static exchange evaluation: what a move wins once both sides have made every capture on its
 * square that pays. Pins are ignored. */
#pragma once

#include "engine/chess/board.h"

/* In centipawns. Nothing for PIECE_NONE, and for the king, which is never taken. */
ALWAYS_INLINE int exchange_value(Piece piece) {
    static const int16_t VALUES[PIECE_COUNT + 1] = {100, 325, 325, 500, 1000, 0, 0};
    return VALUES[piece];
}

/* Whether a legal move wins `least` or more. Castling, en passant and promotions count as even. */
bool chess_exchange_wins(const Board *board, Move move, int least);
