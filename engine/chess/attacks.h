/* The squares that a piece attacks. The tables are filled before main and never change. */
#pragma once

#include "engine/bitboard.h"

/* On an empty board, without the square itself. One cache line. */
typedef struct {
    _Alignas(64) Bitboard rising; /* The diagonal that runs like a1-h8. */
    Bitboard falling;
    Bitboard bishop;
    Bitboard rook;
    Bitboard knight;
    Bitboard king;
    Bitboard pawn[COLOR_COUNT];
} SquareAttacks;

/* A slider looks up one line at a time, by the six inner squares of that line. That takes 8 KB,
 * which stays in the first-level cache beside whatever a search needs. Read it through the
 * functions below. */
typedef struct {
    SquareAttacks from[SQUARE_COUNT];
    Bitboard across[8][64]; /* By file: the files reached, on every rank. */
    Bitboard along[8][64];  /* By rank: the ranks reached, on the a-file. */
    Bitboard between[SQUARE_COUNT][SQUARE_COUNT];
    Bitboard line[SQUARE_COUNT][SQUARE_COUNT];
} AttackTables;

extern AttackTables chess_attack_tables;

/* No two squares of a diagonal share a file, so the product stacks them on the top rank. */
ALWAYS_INLINE unsigned attacks_across_index(Bitboard blockers) {
    return (unsigned)((blockers * bitboard_file(FILE_B)) >> 58);
}
/* The product with the diagonal c2-h7 lays the a-file on the top rank. */
ALWAYS_INLINE unsigned attacks_along_index(Bitboard blockers) {
    return (unsigned)(((blockers & bitboard_file(FILE_A)) * UINT64_C(0x0080402010080400)) >> 58);
}

/* A slider attacks up to and including the first occupied square in each direction. */
ALWAYS_INLINE Bitboard attacks_bishop(int square, Bitboard occupied) {
    const SquareAttacks *from = &chess_attack_tables.from[square];
    const Bitboard *across = chess_attack_tables.across[square_file(square)];
    return (across[attacks_across_index(occupied & from->rising)] & from->rising) |
           (across[attacks_across_index(occupied & from->falling)] & from->falling);
}

ALWAYS_INLINE Bitboard attacks_rook(int square, Bitboard occupied) {
    int file = square_file(square);
    int rank_start = square & 56;
    uint8_t rank = (uint8_t)chess_attack_tables.across[file][(occupied >> rank_start >> 1) & 63];
    const Bitboard *along = chess_attack_tables.along[square_rank(square)];
    return (Bitboard)rank << rank_start | along[attacks_along_index(occupied >> file)] << file;
}

ALWAYS_INLINE Bitboard attacks_queen(int square, Bitboard occupied) {
    return attacks_bishop(square, occupied) | attacks_rook(square, occupied);
}

/* On an empty board. */
ALWAYS_INLINE Bitboard attacks_bishop_rays(int square) {
    return chess_attack_tables.from[square].bishop;
}
ALWAYS_INLINE Bitboard attacks_rook_rays(int square) {
    return chess_attack_tables.from[square].rook;
}

ALWAYS_INLINE Bitboard attacks_knight(int square) {
    return chess_attack_tables.from[square].knight;
}
ALWAYS_INLINE Bitboard attacks_king(int square) { return chess_attack_tables.from[square].king; }
ALWAYS_INLINE Bitboard attacks_pawn(Color color, int square) {
    return chess_attack_tables.from[square].pawn[color];
}
/* What a whole set of pawns attacks. */
ALWAYS_INLINE Bitboard attacks_pawns(Color color, Bitboard pawns) {
    return bitboard_forward(color, bitboard_west(pawns) | bitboard_east(pawns));
}

/* For two squares on one rank, file or diagonal: the squares strictly between them, and that whole
 * line from edge to edge. Both are empty for any other pair. */
ALWAYS_INLINE Bitboard attacks_between(int a, int b) { return chess_attack_tables.between[a][b]; }
ALWAYS_INLINE Bitboard attacks_line(int a, int b) { return chess_attack_tables.line[a][b]; }
