/* Mating a king that has nothing left. */
#pragma once

#include "engine/chess/board.h"

/* Whether one side has only its king, and the other has pieces that can force mate. */
ALWAYS_INLINE bool lone_king_is_hunted(const Board *board) {
    if (bitboard_has_several(board->colors[COLOR_WHITE]) &&
        bitboard_has_several(board->colors[COLOR_BLACK]))
        return false;
    Bitboard bishops = board->pieces[PIECE_BISHOP];
    return board_straight_sliders(board) || (bishops && board->pieces[PIECE_KNIGHT]) ||
           ((bishops & BITBOARD_DARK) && (bishops & ~BITBOARD_DARK));
}

/* As chess_evaluate, for such a position. */
int chess_lone_king_evaluate(const Board *board);
