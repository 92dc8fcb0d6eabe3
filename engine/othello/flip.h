/* Where the mover may play, and what that turns over. With AVX2 the four lines through a square
 * are followed at once, and so these are quick only within a CPU_FAST function. Other processors
 * follow them one by one, in flip.c. */
#pragma once

#include "engine/cpu.h"
#include "engine/othello/discs.h"

/* No function takes or returns one by value: how it would be passed depends on the processor. */
typedef Bitboard Lanes __attribute__((vector_size(32), aligned(32)));

/* What a step along a rank, a file and the two diagonals adds to a square. */
#define FLIP_STEPS ((Lanes){1, 8, 9, 7})
/* A run of discs that is not upright cannot go on through the a- or h-file. */
#define FLIP_INNER UINT64_C(0x7E7E7E7E7E7E7E7E)
#define FLIP_MASKS ((Lanes){FLIP_INNER, BITBOARD_ALL, FLIP_INNER, FLIP_INNER})

/* From a square to the edge, without the square, towards higher and towards lower numbers. */
typedef struct {
    Lanes up;
    Lanes down;
} Rays;

extern const Rays FLIP_RAYS[SQUARE_COUNT];

/* Folding in halves costs less than taking out four words. */
ALWAYS_INLINE Bitboard lanes_union(const Lanes *lanes) {
    typedef Bitboard Half __attribute__((vector_size(16)));
    Half half = (Half){(*lanes)[0], (*lanes)[1]} | (Half){(*lanes)[2], (*lanes)[3]};
    half |= (Half){half[1], half[1]};
    return half[0];
}

ALWAYS_INLINE Bitboard lanes_moves(Discs discs) {
    const Lanes step = FLIP_STEPS, stride = step + step;
    const Lanes own = discs.own | (Lanes){0}, runs = discs.other & FLIP_MASKS;
    const Lanes pairs_up = runs & runs << step, pairs_down = pairs_up >> step;
    /* The runs that start beside an own disc grow by one, one, two and two: six is the longest. */
    Lanes up = runs & own << step, down = runs & own >> step;
    up |= runs & up << step, down |= runs & down >> step;
    up |= pairs_up & up << stride, down |= pairs_down & down >> stride;
    up |= pairs_up & up << stride, down |= pairs_down & down >> stride;
    const Lanes ends = up << step | down >> step;
    return lanes_union(&ends) & discs_empty(discs);
}

/* On each ray, the first square that is not the opponent's stops the run, which turns over if that
 * square is the mover's. */
ALWAYS_INLINE Bitboard lanes_flips(Discs discs, int square) {
    const Lanes step = FLIP_STEPS, up = FLIP_RAYS[square].up, down = FLIP_RAYS[square].down;
    const Lanes own = discs.own | (Lanes){0}, other = discs.other | (Lanes){0};

    /* Going up, a borrow runs as far as the first stop. */
    const Lanes stops = up & ~other, borrowed = stops - 1;
    const Lanes run_up = borrowed & (up & other), anchor_up = ~borrowed & (up & own);

    /* Going down, the first stop casts a shadow over the rest of the ray. */
    Lanes shadow = (down & ~other) >> step;
    shadow |= shadow >> step;
    shadow |= shadow >> 2 * step;
    shadow |= shadow >> 4 * step;
    const Lanes run_down = ~shadow & down & other, anchor_down = ~shadow & down & own;

    const Lanes flips =
        (run_up & ~(Lanes)(anchor_up == 0)) | (run_down & ~(Lanes)(anchor_down == 0));
    return lanes_union(&flips);
}

__attribute__((const)) Bitboard flip_plain_moves(Discs discs);
__attribute__((const)) Bitboard flip_plain_flips(Discs discs, int square);

/* Inlined code cannot tell what its caller was compiled for, and lanes that the compiler has to
 * split are three times slower than the plain code. The branch always goes the same way. */
ALWAYS_INLINE bool flip_has_lanes(void) {
#if defined(__x86_64__)
    return __builtin_expect(cpu_is_fast(), true);
#else
    return false;
#endif
}

ALWAYS_INLINE Bitboard discs_moves(Discs discs) {
    return flip_has_lanes() ? lanes_moves(discs) : flip_plain_moves(discs);
}

/* For an empty square; 0 if the mover may not play there. */
ALWAYS_INLINE Bitboard discs_flips(Discs discs, int square) {
    return flip_has_lanes() ? lanes_flips(discs, square) : flip_plain_flips(discs, square);
}

ALWAYS_INLINE Discs discs_play(Discs discs, int square) {
    return discs_place(discs, square, discs_flips(discs, square));
}
