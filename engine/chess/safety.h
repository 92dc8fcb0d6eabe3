/* What keeps a king out of check: the inline parts that listing, testing and playing moves share.
 * `us` is always the board's mover, passed in so that it can be a constant. */
#pragma once

#include "engine/chess/board.h"
#include "engine/chess/flood.h"

/* Sets `checkers` and `pinned` from the pieces. */
ALWAYS_INLINE void safety_review(Board *board, Color us) {
    int king = board_king(board, us);
    Bitboard theirs = board->colors[color_other(us)];
    Bitboard occupied = board_occupied(board);
    Bitboard checkers = theirs & ((attacks_pawn(us, king) & board->pieces[PIECE_PAWN]) |
                                  (attacks_knight(king) & board->pieces[PIECE_KNIGHT]));
    Bitboard aimed = theirs & ((attacks_bishop_rays(king) & board_diagonal_sliders(board)) |
                               (attacks_rook_rays(king) & board_straight_sliders(board)));
    Bitboard shields = 0;
    while (RARELY(aimed)) {
        int slider = bitboard_pop(&aimed);
        Bitboard blockers = attacks_between(king, slider) & occupied;
        checkers |= (Bitboard)(blockers == 0) << slider;
        shields |= bitboard_has_several(blockers) ? 0 : blockers;
    }
    board->checkers = checkers;
    board->pinned = shields & ~theirs;
}

/* Where a piece other than the king may land: on no piece of its own and, in check, only on the
 * one checker or in its way. */
ALWAYS_INLINE Bitboard safety_landings(const Board *board, Color us) {
    Bitboard checkers = board->checkers;
    if (!RARELY(checkers)) return ~board->colors[us];
    if (bitboard_has_several(checkers)) return 0;
    return checkers | attacks_between(board_king(board, us), bitboard_first(checkers));
}

/* Where the piece on `from` may go without uncovering its king. */
ALWAYS_INLINE Bitboard safety_leash(const Board *board, Color us, int from) {
    return bitboard_has(board->pinned, from) ? attacks_line(board_king(board, us), from)
                                             : BITBOARD_ALL;
}

/* A few squares that unpinned pawns and sliders reach in one step. Most positions have one free. */
ALWAYS_INLINE Bitboard safety_short_steps(const Board *board, Color us) {
    Bitboard free = board->colors[us] & ~board->pinned;
    Bitboard pawns = free & board->pieces[PIECE_PAWN];
    Bitboard straight = free & board_straight_sliders(board);
    Bitboard diagonal = free & board_diagonal_sliders(board);
    Bitboard upright = straight | bitboard_west(diagonal) | bitboard_east(diagonal);
    return (bitboard_forward(us, pawns) & ~board_occupied(board)) | upright << 8 | upright >> 8;
}

/* True only if there is a legal move, and nearly always then unless the king is the one to make it.
 */
ALWAYS_INLINE bool safety_has_plain_move(const Board *board, Color us) {
    return safety_short_steps(board, us) & safety_landings(board, us);
}

/* What the other side attacks. The king is lifted first, for it cannot
 * hide from a slider behind itself. */
ALWAYS_INLINE Bitboard safety_attacked(const Board *board, Color us) {
    Color them = color_other(us);
    Bitboard theirs = board->colors[them];
    Bitboard occupied = board_occupied(board) ^ board_pieces(board, us, PIECE_KING);
    Bitboard attacked = attacks_king(board_king(board, them)) |
                        attacks_pawns(them, theirs & board->pieces[PIECE_PAWN]);
    /* Which kinds of piece are left seldom changes, so these tests are easy to predict. */
    Bitboard knights = theirs & board->pieces[PIECE_KNIGHT];
    if (knights) attacked |= flood_knights(knights);
    Bitboard diagonal = theirs & board_diagonal_sliders(board);
    Bitboard straight = theirs & board_straight_sliders(board);
    if (diagonal | straight) attacked |= flood_sliders(diagonal, straight, occupied);
    return attacked;
}

/* The pawns that may legally capture en passant on `square`. Two pawns leave one rank at once,
 * which no pin describes, so each capture is tried. */
ALWAYS_INLINE Bitboard safety_en_passant_capturers(const Board *board, Color us, int square) {
    Color them = color_other(us);
    Bitboard passed = bitboard_of(square - square_step(us));
    Bitboard capturers = 0;
    for (Bitboard rest = attacks_pawn(them, square) & board_pieces(board, us, PIECE_PAWN); rest;) {
        Bitboard pawn = bitboard_of(bitboard_pop(&rest));
        Bitboard occupied = board_occupied(board) ^ pawn ^ passed ^ bitboard_of(square);
        Bitboard attackers = board_attackers(board, board_king(board, us), occupied);
        if (!(attackers & board->colors[them] & ~passed)) capturers |= pawn;
    }
    return capturers;
}

/* The squares that a castling king crosses and lands on. */
ALWAYS_INLINE Bitboard safety_castling_path(Move move) {
    int landing = move_castled_king(move);
    return attacks_between(move_from(move), landing) | bitboard_of(landing);
}

/* All that castling asks of a king and rook with the right, but that the path be safe. In Chess960
 * the rook may be pinned along the rank, and the king would land in the check that it hid. */
ALWAYS_INLINE bool safety_castling_is_open(const Board *board, Move move) {
    int rook = move_to(move);
    int landing = move_castled_rook(move);
    Bitboard others = board_occupied(board) ^ bitboard_of(move_from(move)) ^ bitboard_of(rook);
    Bitboard crossed =
        safety_castling_path(move) | attacks_between(rook, landing) | bitboard_of(landing);
    return !((crossed & others) | board->checkers | (board->pinned & bitboard_of(rook)));
}
