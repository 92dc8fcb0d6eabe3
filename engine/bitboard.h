/* Squares and sets of squares. Square 0 is a1, 7 is h1 and 63 is h8; files and ranks run 0 to 7. */
#pragma once

#include "engine/outcome.h"

#include <stdint.h>

/* For hot code, which takes on the constant arguments and the instruction set of its caller. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Keeps the registers, and the straight path, for the usual case. */
#define RARELY(condition) __builtin_expect(!!(condition), 0)

typedef uint64_t Bitboard;

enum { SQUARE_COUNT = 64 };
enum { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H };

#define BITBOARD_ALL UINT64_MAX
#define BITBOARD_DARK UINT64_C(0xAA55AA55AA55AA55)
#define BITBOARD_BACK_RANKS UINT64_C(0xFF000000000000FF)

ALWAYS_INLINE int square_at(int file, int rank) { return rank * 8 + file; }
ALWAYS_INLINE int square_file(int square) { return square & 7; }
ALWAYS_INLINE int square_rank(int square) { return square >> 3; }
/* The square as `color` sees it from its own side of the board: Black's e7 is e2. */
ALWAYS_INLINE int square_for(Color color, int square) { return square ^ ((int)color * 56); }
/* What a pawn's step adds to its square. */
ALWAYS_INLINE int square_step(Color color) { return 8 - 16 * (int)color; }

ALWAYS_INLINE Bitboard bitboard_of(int square) { return UINT64_C(1) << square; }
ALWAYS_INLINE Bitboard bitboard_file(int file) { return UINT64_C(0x0101010101010101) << file; }
ALWAYS_INLINE Bitboard bitboard_rank(int rank) { return UINT64_C(0xFF) << (rank * 8); }
/* Counted from `color`'s own side of the board. */
ALWAYS_INLINE Bitboard bitboard_rank_for(Color color, int rank) {
    return bitboard_rank(rank ^ ((int)color * 7));
}

ALWAYS_INLINE bool bitboard_has(Bitboard set, int square) { return (set >> square) & 1U; }
ALWAYS_INLINE bool bitboard_has_several(Bitboard set) { return (set & (set - 1)) != 0; }
/* On x86-64 this is one instruction only within a CPU_FAST function: see cpu.h. */
ALWAYS_INLINE int bitboard_count(Bitboard set) { return __builtin_popcountll(set); }

/* The lowest and the highest square of a set that is not empty. */
ALWAYS_INLINE int bitboard_first(Bitboard set) { return __builtin_ctzll(set); }
ALWAYS_INLINE int bitboard_last(Bitboard set) { return 63 - __builtin_clzll(set); }
/* Takes the lowest square out of a set that is not empty. */
ALWAYS_INLINE int bitboard_pop(Bitboard *set) {
    int square = bitboard_first(*set);
    *set &= *set - 1;
    return square;
}

/* Without the masks, a piece on one edge would wrap round to the other. */
ALWAYS_INLINE Bitboard bitboard_west(Bitboard set) { return (set & ~bitboard_file(FILE_A)) >> 1; }
ALWAYS_INLINE Bitboard bitboard_east(Bitboard set) { return (set & ~bitboard_file(FILE_H)) << 1; }
/* The set and every square next to it. */
ALWAYS_INLINE Bitboard bitboard_around(Bitboard set) {
    set |= bitboard_west(set) | bitboard_east(set);
    return set | set << 8 | set >> 8;
}

/* One rank on, the way that `color`'s pawns go. */
ALWAYS_INLINE Bitboard bitboard_forward(Color color, Bitboard set) {
    return color == COLOR_WHITE ? set << 8 : set >> 8;
}
