/* Picks out the moves that give check, at the cost of a look-up for most of them. */
#pragma once

#include "engine/chess/play.h"

typedef struct {
    Bitboard squares[PIECE_COUNT]; /* From which each piece would attack the enemy king. */
    Bitboard screens;              /* What alone stands between that king and a mover's slider. */
} Checks;

ALWAYS_INLINE Checks checks_find(const Board *board) {
    Color us = board_mover(board);
    int king = board_king(board, color_other(us));
    Bitboard occupied = board_occupied(board);
    Bitboard diagonal = attacks_bishop(king, occupied);
    Bitboard straight = attacks_rook(king, occupied);
    Checks checks = {.squares = {[PIECE_PAWN] = attacks_pawn(color_other(us), king),
                                 [PIECE_KNIGHT] = attacks_knight(king),
                                 [PIECE_BISHOP] = diagonal,
                                 [PIECE_ROOK] = straight,
                                 [PIECE_QUEEN] = diagonal | straight}};
    Bitboard sliders = (attacks_bishop_rays(king) & board_diagonal_sliders(board)) |
                       (attacks_rook_rays(king) & board_straight_sliders(board));
    for (sliders &= board->colors[us]; sliders;) {
        Bitboard between = attacks_between(king, bitboard_pop(&sliders)) & occupied;
        checks.screens |= bitboard_has_several(between) ? 0 : between;
    }
    return checks;
}

/* As chess_gives_check. */
ALWAYS_INLINE bool checks_include(const Checks *checks, const Board *board, Move move) {
    int from = move_from(move);
    if (!move_is_plain(move) || bitboard_has(checks->screens, from))
        return chess_gives_check(board, move);
    return bitboard_has(checks->squares[board_piece_at(board, from)], move_to(move));
}

/* Copies the checks among `moves` to `out`, which may be `moves`, and returns their number. */
ALWAYS_INLINE int checks_select(const Checks *checks, const Board *board, const Move *moves,
                                int count, Move out[MOVES_MAX]) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Move move = moves[i];
        out[kept] = move;
        kept += checks_include(checks, board, move);
    }
    return kept;
}
