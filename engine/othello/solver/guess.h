/* Guesses at which move will settle a position soonest. They bear on time alone, never on the
 * solution, and are the solver's own so that a change to the bots leaves it as it is. */
#pragma once

#include "engine/othello/flip.h"
#include "engine/othello/regions.h"

/* How hard the position is to refute: the fewer `moves` it has, the smaller its tree. */
ALWAYS_INLINE int guess_effort(Discs discs, Bitboard moves) {
    return 16 * bitboard_count(moves) + 16 * bitboard_count(moves & REGION_CORNERS) +
           4 * bitboard_count(bitboard_around(discs.other) & discs_empty(discs));
}

ALWAYS_INLINE int guess_square(int square, Bitboard odd) {
    return 8 * bitboard_has(REGION_CORNERS, square) - 8 * bitboard_has(REGION_X_SQUARES, square) -
           4 * bitboard_has(REGION_C_SQUARES, square) + 4 * bitboard_has(odd, square);
}

/* Of a set that is not empty: a corner, else a square that is not beside one. */
ALWAYS_INLINE int guess_best_square(Bitboard set) {
    const Bitboard corners = set & REGION_CORNERS,
                   safe = set & ~(REGION_X_SQUARES | REGION_C_SQUARES);
    if (safe) set = safe;
    return bitboard_first(corners ? corners : set);
}

enum { GUESS_DISC = 20 };
enum { GUESS_DEPTH_MAX = 6 }; /* A guess cannot be stopped, so it must be short. */

/* The mover's margin by a search of `depth` plies, at roughly GUESS_DISC to the disc. Adds to
 * `*nodes`. */
int guess_score(Discs discs, int depth, int64_t *nodes);
