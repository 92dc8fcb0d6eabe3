/* Pieces, and what the bits of a chess Move mean. */
#pragma once

#include "engine/bitboard.h"
#include "engine/letters.h"
#include "engine/rules.h"

typedef enum {
    PIECE_PAWN,
    PIECE_KNIGHT,
    PIECE_BISHOP,
    PIECE_ROOK,
    PIECE_QUEEN,
    PIECE_KING,
    PIECE_NONE,
} Piece;

enum { PIECE_COUNT = PIECE_NONE };

/* By Piece. */
#define PIECE_LETTERS "PNBRQK"

typedef enum {
    MOVE_PLAIN,    /* Captures and a pawn's double step too. */
    MOVE_CASTLING, /* From the king's square to its rook's, in both games. */
    MOVE_EN_PASSANT,
    MOVE_PROMOTION = 4, /* To a knight; 5 to 7 give a bishop, a rook and a queen. */
} MoveKind;

enum { MOVE_NONE = 0 }; /* Never legal. */

ALWAYS_INLINE Move move_make(int from, int to, MoveKind kind) {
    return (Move)(to | from << 6 | (int)kind << 12);
}
ALWAYS_INLINE Move move_make_promotion(int from, int to, Piece piece) {
    return move_make(from, to, (MoveKind)(MOVE_PROMOTION + (int)piece - PIECE_KNIGHT));
}

ALWAYS_INLINE int move_from(Move move) { return (move >> 6) & 63; }
ALWAYS_INLINE int move_to(Move move) { return move & 63; }
ALWAYS_INLINE bool move_is_plain(Move move) { return move >> 12 == MOVE_PLAIN; }
ALWAYS_INLINE bool move_is_castling(Move move) { return move >> 12 == MOVE_CASTLING; }
ALWAYS_INLINE bool move_is_en_passant(Move move) { return move >> 12 == MOVE_EN_PASSANT; }
ALWAYS_INLINE bool move_is_promotion(Move move) { return move >> 14 == MOVE_PROMOTION >> 2; }
/* What a promotion makes. */
ALWAYS_INLINE Piece move_promoted(Move move) { return (Piece)(PIECE_KNIGHT + ((move >> 12) & 3)); }

/* For castling: whether it is O-O, and where the king and the rook end up. */
ALWAYS_INLINE bool move_castles_short(Move move) { return move_to(move) > move_from(move); }
ALWAYS_INLINE int move_castled_king(Move move) {
    return square_at(move_castles_short(move) ? FILE_G : FILE_C, square_rank(move_to(move)));
}
ALWAYS_INLINE int move_castled_rook(Move move) {
    return square_at(move_castles_short(move) ? FILE_F : FILE_D, square_rank(move_to(move)));
}

/* For en passant: the square of the pawn that is taken. */
ALWAYS_INLINE int move_passed_pawn(Move move) { return move_to(move) ^ 8; }

/* From a letter in either case; else PIECE_NONE. */
static inline Piece piece_of_letter(char c) {
    Piece piece = PIECE_PAWN;
    while (piece < PIECE_NONE && PIECE_LETTERS[piece] != letters_upper(c)) piece++;
    return piece;
}
