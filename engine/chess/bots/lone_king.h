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

/* Whether it is hunted by no more than a rook or minor pieces, which mate only with the help of
 * waiting moves. */
ALWAYS_INLINE bool lone_king_is_elusive(const Board *board) {
    Bitboard others = board_occupied(board) & ~board->pieces[PIECE_KING];
    Bitboard minors = board->pieces[PIECE_KNIGHT] | board->pieces[PIECE_BISHOP];
    return (others == minors || !bitboard_has_several(others)) && !board->pieces[PIECE_QUEEN] &&
           lone_king_is_hunted(board);
}

/* As chess_evaluate, for a position with a hunted king. */
int chess_lone_king_evaluate(const Board *board);
