/* Where the mover may play, and what that turns over. The four lines through a square are followed
 * at once, which within a CPU_FAST function takes one vector instruction a step. */
#pragma once

#include "engine/othello/discs.h"

typedef Bitboard Lanes __attribute__((vector_size(32)));

#define FLIP_STEPS ((Lanes){1, 8, 9, 7})
/* A run of discs that is not upright cannot go on through the a- or h-file. */
#define FLIP_INNER UINT64_C(0x7E7E7E7E7E7E7E7E)
#define FLIP_MASKS ((Lanes){FLIP_INNER, BITBOARD_ALL, FLIP_INNER, FLIP_INNER})

/* The discs of `runs` that are joined in a line to one of `from`, going by `shift`: << or >>. */
#define FLIP_FOLLOW(joined, from, runs, shift)                                                     \
    Lanes joined = (runs) & ((from)shift FLIP_STEPS);                                              \
    (joined) |= (runs) & ((joined)shift FLIP_STEPS);                                               \
    for (int i = 0; i < 2; i++)                                                                    \
    (joined) |= (runs) & ((runs)shift FLIP_STEPS) & ((joined)shift(FLIP_STEPS + FLIP_STEPS))

ALWAYS_INLINE Bitboard discs_moves(Discs discs) {
    const Lanes own = {discs.own, discs.own, discs.own, discs.own}, runs = discs.other & FLIP_MASKS;
    FLIP_FOLLOW(up, own, runs, <<);
    FLIP_FOLLOW(down, own, runs, >>);
    const Lanes ends = up << FLIP_STEPS | down >> FLIP_STEPS;
    return (ends[0] | ends[1] | ends[2] | ends[3]) & discs_empty(discs);
}

/* For an empty square; 0 if the mover may not play there. */
ALWAYS_INLINE Bitboard discs_flips(Discs discs, int square) {
    const Lanes placed = bitboard_of(square) | (Lanes){0}, runs = discs.other & FLIP_MASKS;
    FLIP_FOLLOW(up, placed, runs, <<);
    FLIP_FOLLOW(down, placed, runs, >>);
    const Lanes flips = (up & (Lanes)((up << FLIP_STEPS & discs.own) != 0)) |
                        (down & (Lanes)((down >> FLIP_STEPS & discs.own) != 0));
    return flips[0] | flips[1] | flips[2] | flips[3];
}

ALWAYS_INLINE Discs discs_play(Discs discs, int square) {
    return discs_place(discs, square, discs_flips(discs, square));
}
