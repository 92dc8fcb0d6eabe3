/* What whole sets of pieces attack, without a loop: how many pieces there are is hard to predict.
 */
#pragma once

#include "engine/bitboard.h"

/* A set and its mirror image, top to bottom. Going up in the second is going down in the first. */
typedef Bitboard Mirrored __attribute__((vector_size(2 * sizeof(Bitboard))));

ALWAYS_INLINE Mirrored flood_mirror(Bitboard set) {
    return (Mirrored){set, __builtin_bswap64(set)};
}

/* Slides `sliders` through `empty` by `shift` at a step, doubling the distance each time, and then
 * one step more, on to the blockers. `allowed` leaves out the file that a step would wrap round to.
 * A macro, for it serves both sorts of set and both ways of shifting. */
#define FLOOD(attacked, sliders, empty, allowed, SHIFT, step)                                      \
    do {                                                                                           \
        __typeof__(sliders) reached = (sliders);                                                   \
        __typeof__(sliders) open = (empty) & (allowed);                                            \
        reached |= open & (reached SHIFT(step));                                                   \
        open &= open SHIFT(step);                                                                  \
        reached |= open & (reached SHIFT 2 * (step));                                              \
        open &= open SHIFT 2 * (step);                                                             \
        reached |= open & (reached SHIFT 4 * (step));                                              \
        (attacked) |= (reached SHIFT(step)) & (allowed);                                           \
    } while (0)

ALWAYS_INLINE Bitboard flood_sliders(Bitboard diagonal, Bitboard straight, Bitboard occupied) {
    Bitboard not_a = ~bitboard_file(FILE_A);
    Bitboard not_h = ~bitboard_file(FILE_H);
    Mirrored empty = flood_mirror(~occupied);
    Mirrored upward = {0};
    FLOOD(upward, flood_mirror(diagonal), empty, not_h, <<, 7);
    FLOOD(upward, flood_mirror(straight), empty, BITBOARD_ALL, <<, 8);
    FLOOD(upward, flood_mirror(diagonal), empty, not_a, <<, 9);
    /* Eastwards, a subtraction's borrow runs as far as the first blocker by itself. */
    Bitboard stops = occupied | ~not_h;
    Bitboard sideways = stops ^ (stops - bitboard_east(straight));
    FLOOD(sideways, straight, ~occupied, not_h, >>, 1);
    return upward[0] | __builtin_bswap64(upward[1]) | sideways;
}

ALWAYS_INLINE Bitboard flood_knights(Bitboard knights) {
    Bitboard west = bitboard_west(knights);
    Bitboard east = bitboard_east(knights);
    Bitboard near = west | east;
    Bitboard far = bitboard_west(west) | bitboard_east(east);
    return near << 16 | near >> 16 | far << 8 | far >> 8;
}
