/* Counts legal moves without listing them, whole sets of pawns and sliders at a time. */
#pragma once

#include "engine/chess/generator.h"

/* In the groups that generate.h lists. */
typedef struct {
    int pawn, knight, diagonal, straight;
    KingMoves king;
} MoveTally;

ALWAYS_INLINE int tally_sum(MoveTally tally) {
    return tally.pawn + tally.knight + tally.diagonal + tally.straight +
           bitboard_count(tally.king.steps) + bitboard_count(tally.king.rooks);
}

ALWAYS_INLINE int tally_knights(Bitboard knights, Bitboard landings) {
    int count = 0;
    while (knights) count += bitboard_count(attacks_knight(bitboard_pop(&knights)) & landings);
    return count;
}

ALWAYS_INLINE int tally_pinned(const Board *board, Color us, Piece piece, Bitboard movers,
                               Bitboard landings) {
    Generator counter = {.board = board, .us = us, .purpose = GENERATE_COUNT};
    generator_pinned(&counter, piece, movers, landings);
    return (int)counter.count;
}

/* `us` is the board's mover. */
ALWAYS_INLINE MoveTally tally_moves(const Board *board, Color us) {
    Generator counter = {.board = board, .us = us, .purpose = GENERATE_COUNT};
    KingMoves king = generator_find_king_moves(&counter);
    Bitboard landings = safety_landings(board, us);
    Bitboard free = board->colors[us] & ~board->pinned;
    Bitboard diagonal = board_diagonal_sliders(board);
    Bitboard straight = board_straight_sliders(board);
    SlideCounts slides = {0};
    if ((diagonal | straight) & free)
        slides =
            flood_count_slides(diagonal & free, straight & free, board_occupied(board), landings);
    if (RARELY((diagonal | straight) & board->pinned)) {
        slides.diagonal += tally_pinned(board, us, PIECE_BISHOP, diagonal, landings);
        slides.straight += tally_pinned(board, us, PIECE_ROOK, straight, landings);
    }
    if (board_pieces(board, us, PIECE_PAWN)) generator_pawns(&counter, landings);
    return (MoveTally){(int)counter.count,
                       tally_knights(board->pieces[PIECE_KNIGHT] & free, landings), slides.diagonal,
                       slides.straight, king};
}
