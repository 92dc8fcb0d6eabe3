/* A chess position: a plain value, and the view that chess takes of a Position. */
#pragma once

#include "engine/chess/attacks.h"
#include "engine/chess/move.h"

typedef enum { VARIANT_STANDARD, VARIANT_CHESS960 } Variant;

/* Read the fields freely; change them only through the functions of play.h. */
typedef struct __attribute__((may_alias)) {
    Bitboard pieces[PIECE_COUNT]; /* Of both colours. */
    Bitboard colors[COLOR_COUNT];
    Bitboard checkers; /* What attacks the mover's king. */
    Bitboard pinned;   /* The mover's pieces that alone shield its king from a slider. */
    uint64_t key;      /* Of pieces, mover, castling rights and en passant square. */
    uint16_t castling; /* A bit for the file of each rook with the right: White's byte is low. */
    uint16_t move_number;
    uint8_t quiet_plies;           /* Since a capture or a pawn move; the count stops at 255. */
    uint8_t mover;                 /* A Color. */
    uint8_t en_passant;            /* The square that a pawn may legally capture on, or 0. */
    uint8_t variant;               /* A Variant. Only notation depends on it. */
    uint8_t squares[SQUARE_COUNT]; /* The Piece on each. */
} Board;

_Static_assert(sizeof(Board) == sizeof(Position), "a board fills a Position");

enum { BOARD_FIFTY_MOVES = 100 }; /* The quiet plies that draw a game. */

ALWAYS_INLINE const Board *board_view(const Position *position) { return (const Board *)position; }
ALWAYS_INLINE Board *board_edit(Position *position) { return (Board *)position; }

ALWAYS_INLINE Color board_mover(const Board *board) { return (Color)board->mover; }
ALWAYS_INLINE Bitboard board_occupied(const Board *board) {
    return board->colors[COLOR_WHITE] | board->colors[COLOR_BLACK];
}
ALWAYS_INLINE Bitboard board_pieces(const Board *board, Color color, Piece piece) {
    return board->colors[color] & board->pieces[piece];
}
ALWAYS_INLINE int board_king(const Board *board, Color color) {
    return bitboard_first(board_pieces(board, color, PIECE_KING));
}
/* Bishops and queens, and rooks and queens, of both colours. */
ALWAYS_INLINE Bitboard board_diagonal_sliders(const Board *board) {
    return board->pieces[PIECE_BISHOP] | board->pieces[PIECE_QUEEN];
}
ALWAYS_INLINE Bitboard board_straight_sliders(const Board *board) {
    return board->pieces[PIECE_ROOK] | board->pieces[PIECE_QUEEN];
}
/* The rooks that `color` still has the right to castle with. */
ALWAYS_INLINE Bitboard board_castling_rooks(const Board *board, Color color) {
    return (Bitboard)(uint8_t)(board->castling >> (8 * color)) << (56 * color);
}

/* PIECE_NONE on an empty square. */
ALWAYS_INLINE Piece board_piece_at(const Board *board, int square) {
    return (Piece)board->squares[square];
}
/* For a square that is not empty. */
ALWAYS_INLINE Color board_color_at(const Board *board, int square) {
    return (Color)bitboard_has(board->colors[COLOR_BLACK], square);
}

/* What a legal move takes, or PIECE_NONE. */
ALWAYS_INLINE Piece board_captured(const Board *board, Move move) {
    if (move_is_en_passant(move)) return PIECE_PAWN;
    return move_is_castling(move) ? PIECE_NONE : board_piece_at(board, move_to(move));
}
ALWAYS_INLINE bool board_is_capture(const Board *board, Move move) {
    return board_captured(board, move) != PIECE_NONE;
}

/* What `piece`, which is not a pawn, attacks from `square`. */
ALWAYS_INLINE Bitboard attacks_piece(Piece piece, int square, Bitboard occupied) {
    switch (piece) {
    case PIECE_KNIGHT: return attacks_knight(square);
    case PIECE_BISHOP: return attacks_bishop(square, occupied);
    case PIECE_ROOK: return attacks_rook(square, occupied);
    case PIECE_QUEEN: return attacks_queen(square, occupied);
    default: return attacks_king(square);
    }
}

/* The pieces of both colours that attack `square`, if sliders were blocked by `occupied`. */
ALWAYS_INLINE Bitboard board_attackers(const Board *board, int square, Bitboard occupied) {
    return (attacks_pawn(COLOR_BLACK, square) & board_pieces(board, COLOR_WHITE, PIECE_PAWN)) |
           (attacks_pawn(COLOR_WHITE, square) & board_pieces(board, COLOR_BLACK, PIECE_PAWN)) |
           (attacks_knight(square) & board->pieces[PIECE_KNIGHT]) |
           (attacks_king(square) & board->pieces[PIECE_KING]) |
           (attacks_bishop(square, occupied) & board_diagonal_sliders(board)) |
           (attacks_rook(square, occupied) & board_straight_sliders(board));
}
