/* The body of chess_play, for the few loops that are worth inlining it into. */
#pragma once

#include "engine/chess/safety.h"
#include "engine/chess/zobrist.h"

/* Puts a piece on the bitboards or takes it off. The caller sees to `squares`. */
ALWAYS_INLINE void advance_toggle(Board *board, Color color, Piece piece, int square) {
    board->pieces[piece] ^= bitboard_of(square);
    board->colors[color] ^= bitboard_of(square);
    board->key ^= chess_zobrist.piece[color][piece][square];
}

ALWAYS_INLINE void advance_put(Board *board, Color color, Piece piece, int square) {
    advance_toggle(board, color, piece, square);
    board->squares[square] = (uint8_t)piece;
}

ALWAYS_INLINE void advance_lift(Board *board, Color color, Piece piece, int square) {
    advance_toggle(board, color, piece, square);
    board->squares[square] = PIECE_NONE;
}

/* Gives the turn to the other side, and leaves `checkers` and `pinned` to the caller. */
ALWAYS_INLINE void advance_turn(Board *board, Color us) {
    board->key ^= chess_zobrist.black_to_move ^ chess_zobrist.en_passant[board->en_passant];
    board->en_passant = 0;
    board->move_number = (uint16_t)(board->move_number + us);
    board->mover = (uint8_t)color_other(us);
}

/* A pawn has just passed `square`. That is part of the position only if the mover can take it. */
ALWAYS_INLINE void advance_offer_en_passant(Board *board, Color us, int square) {
    if (!safety_en_passant_capturers(board, us, square)) return;
    board->en_passant = (uint8_t)square;
    board->key ^= chess_zobrist.en_passant[square];
}

/* A right is lost when its king moves, or anything leaves or lands on its rook's square. */
ALWAYS_INLINE void advance_castling_rights(Board *board, Color us, Piece piece, Bitboard touched) {
    uint64_t lost = (touched & 0xFF) | (touched >> 56 << 8);
    lost |= piece == PIECE_KING ? UINT64_C(0xFF) << (8 * us) : 0;
    lost &= board->castling;
    board->castling = (uint16_t)(board->castling ^ lost);
    board->key ^= zobrist_of_castling(lost);
}

/* Castling, en passant or a promotion. */
ALWAYS_INLINE void advance_unusual(Board *board, Color us, Move move) {
    int to = move_to(move);
    advance_lift(board, us, move_is_castling(move) ? PIECE_KING : PIECE_PAWN, move_from(move));
    if (move_is_castling(move)) {
        advance_lift(board, us, PIECE_ROOK, to);
        advance_put(board, us, PIECE_ROOK, move_castled_rook(move));
        advance_put(board, us, PIECE_KING, move_castled_king(move));
    } else if (move_is_en_passant(move)) {
        advance_lift(board, color_other(us), PIECE_PAWN, move_passed_pawn(move));
        advance_put(board, us, PIECE_PAWN, to);
    } else {
        advance_put(board, us, move_promoted(move), to);
    }
}

ALWAYS_INLINE void advance_shift(Board *board, Color color, Piece piece, int from, int to) {
    const uint64_t *keys = chess_zobrist.piece[color][piece];
    Bitboard both = bitboard_of(from) | bitboard_of(to);
    board->pieces[piece] ^= both;
    board->colors[color] ^= both;
    board->key ^= keys[from] ^ keys[to];
    board->squares[from] = PIECE_NONE;
    board->squares[to] = (uint8_t)piece;
}

ALWAYS_INLINE void advance_board(Board *board, Color us, Move move) {
    Color them = color_other(us);
    int from = move_from(move);
    int to = move_to(move);
    Piece piece = board_piece_at(board, from);
    int quiet_plies = board->quiet_plies + (board->quiet_plies < UINT8_MAX);

    if (RARELY(bitboard_has(board->colors[them], to))) {
        advance_toggle(board, them, board_piece_at(board, to), to);
        quiet_plies = 0;
    }
    if (RARELY(!move_is_plain(move)))
        advance_unusual(board, us, move);
    else
        advance_shift(board, us, piece, from, to);
    board->quiet_plies = (uint8_t)(quiet_plies * (piece != PIECE_PAWN));
    if (RARELY(board->castling))
        advance_castling_rights(board, us, piece, bitboard_of(from) | bitboard_of(to));

    advance_turn(board, us);
    /* One test for a double step, which is rare, in place of two that are hard to predict. */
    if (RARELY(((from ^ to) | (int)piece << 6) == (16 | PIECE_PAWN << 6)))
        advance_offer_en_passant(board, them, from + square_step(us));
    safety_review(board, them);
}
