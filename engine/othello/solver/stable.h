/* Discs that can never be turned over again. Not all are found, but none is named wrongly. */
#pragma once

#include "engine/othello/discs.h"
#include "engine/othello/regions.h"

#define STABLE_SIDES UINT64_C(0x8181818181818181)

/* The squares whose line has an empty one, for lines that go `step` squares at a time: 7 or 9. */
ALWAYS_INLINE Bitboard stable_open_diagonals(Bitboard empty, int step) {
    Bitboard up = empty, down = empty;
    Bitboard up_room = ~bitboard_file(step == 9 ? FILE_A : FILE_H);
    Bitboard down_room = ~bitboard_file(step == 9 ? FILE_H : FILE_A);
    for (int shift = step; shift <= 4 * step; shift *= 2) {
        up |= up_room & up << shift;
        down |= down_room & down >> shift;
        up_room &= up_room << shift;
        down_room &= down_room >> shift;
    }
    return up | down;
}

ALWAYS_INLINE Bitboard stable_open_ranks(Bitboard empty) {
    for (int shift = 1; shift < 8; shift *= 2) empty |= empty >> shift;
    return (empty & bitboard_file(FILE_A)) * 0xFF;
}

ALWAYS_INLINE Bitboard stable_open_files(Bitboard empty) {
    for (int shift = 8; shift < 64; shift *= 2) empty |= empty >> shift | empty << (64 - shift);
    return empty;
}

/* A disc is safe along a line if that is full, ends at the disc, or has a stable disc of the same
 * colour beside it. What the shifts wrap round lands on the rim, which is safe that way already. */
ALWAYS_INLINE Bitboard stable_among(Bitboard discs, Bitboard empty) {
    const Bitboard across = ~stable_open_ranks(empty) | STABLE_SIDES,
                   upright = ~stable_open_files(empty) | BITBOARD_BACK_RANKS,
                   rising = ~stable_open_diagonals(empty, 7) | REGION_RIM,
                   falling = ~stable_open_diagonals(empty, 9) | REGION_RIM;
    Bitboard stable = discs & across & upright & rising & falling;
    for (Bitboard known = 0; stable != known;) {
        known = stable;
        stable = discs & (across | known << 1 | known >> 1) & (upright | known << 8 | known >> 8) &
                 (rising | known << 7 | known >> 7) & (falling | known << 9 | known >> 9);
    }
    return stable;
}
