/* Guesses at which move will settle a position soonest. They bear on time alone, never on the
 * solution, and are the solver's own so that a change to the bots leaves it as it is. */
#pragma once

#include "engine/othello/flip.h"

#define GUESS_CORNERS UINT64_C(0x8100000000000081)
#define GUESS_X_SQUARES UINT64_C(0x0042000000004200)
#define GUESS_C_SQUARES UINT64_C(0x4281000000008142)
#define GUESS_RIM UINT64_C(0xFF818181818181FF)

ALWAYS_INLINE Bitboard guess_around(Bitboard set) {
    set |= bitboard_west(set) | bitboard_east(set);
    return set | set << 8 | set >> 8;
}

/* How hard the position is to refute: the fewer `moves` it has, the smaller its tree. */
ALWAYS_INLINE int guess_effort(Discs discs, Bitboard moves) {
    return 16 * bitboard_count(moves) + 16 * bitboard_count(moves & GUESS_CORNERS) +
           4 * bitboard_count(guess_around(discs.other) & discs_empty(discs));
}

ALWAYS_INLINE int guess_square(int square, Bitboard odd) {
    return 8 * bitboard_has(GUESS_CORNERS, square) - 8 * bitboard_has(GUESS_X_SQUARES, square) -
           4 * bitboard_has(GUESS_C_SQUARES, square) + 4 * bitboard_has(odd, square);
}

/* Of a set that is not empty: a corner, else a square that is not beside one. */
ALWAYS_INLINE int guess_best_square(Bitboard set) {
    const Bitboard corners = set & GUESS_CORNERS, safe = set & ~(GUESS_X_SQUARES | GUESS_C_SQUARES);
    if (safe) set = safe;
    return bitboard_first(corners ? corners : set);
}

enum { GUESS_DISC = 20 };
enum { GUESS_DEPTH_MAX = 6 }; /* A guess cannot be stopped, so it must be short. */

/* The mover's margin by a search of `depth` plies, at roughly GUESS_DISC to the disc. Adds to
 * `*nodes`. */
int guess_score(Discs discs, int depth, int64_t *nodes);
