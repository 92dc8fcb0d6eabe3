/* What whole sets of pieces attack, without a loop: how many pieces there are is hard to predict.
 */
#pragma once

#include "engine/chess/attacks.h"
#include "engine/cpu.h"

/* A set for each line that a slider moves along: rank, file, and the two diagonals. */
typedef Bitboard FourLines __attribute__((vector_size(4 * sizeof(Bitboard))));

/* What sliders attack in each of the eight directions: towards higher squares, and lower ones. */
typedef struct {
    FourLines up;
    FourLines down;
} Rays;

/* Slides `sliders` through `empty` by `step`, doubling the distance each time, and then one step
 * more, on to the blockers. `allowed` leaves out the file that a step would wrap round to. A macro,
 * for it serves both ways of shifting. */
#define FLOOD(attacked, sliders, empty, allowed, SHIFT, step)                                      \
    do {                                                                                           \
        FourLines reached = (sliders);                                                             \
        FourLines open = (empty) & (allowed);                                                      \
        reached |= open & (reached SHIFT(step));                                                   \
        open &= open SHIFT(step);                                                                  \
        reached |= open & (reached SHIFT 2 * (step));                                              \
        open &= open SHIFT 2 * (step);                                                             \
        reached |= open & (reached SHIFT 4 * (step));                                              \
        (attacked) = (reached SHIFT(step)) & (allowed);                                            \
    } while (0)

ALWAYS_INLINE void flood_rays(Rays *rays, Bitboard diagonal, Bitboard straight, Bitboard occupied) {
    const Bitboard not_a = ~bitboard_file(FILE_A);
    const Bitboard not_h = ~bitboard_file(FILE_H);
    const FourLines steps = {1, 8, 7, 9};
    const FourLines allowed_up = {not_a, BITBOARD_ALL, not_h, not_a};
    const FourLines allowed_down = {not_h, BITBOARD_ALL, not_a, not_h};
    FourLines sliders = {straight, straight, diagonal, diagonal};
    FLOOD(rays->up, sliders, ~occupied, allowed_up, <<, steps);
    FLOOD(rays->down, sliders, ~occupied, allowed_down, >>, steps);
}

/* Without vectors whose lanes shift by different amounts, looking up each piece is quicker. */
ALWAYS_INLINE bool flood_is_slow(void) { return RARELY(!cpu_is_fast()); }

ALWAYS_INLINE Bitboard flood_sliders(Bitboard diagonal, Bitboard straight, Bitboard occupied) {
    if (flood_is_slow()) {
        Bitboard attacked = 0;
        while (diagonal) attacked |= attacks_bishop(bitboard_pop(&diagonal), occupied);
        while (straight) attacked |= attacks_rook(bitboard_pop(&straight), occupied);
        return attacked;
    }
    Rays rays;
    flood_rays(&rays, diagonal, straight, occupied);
    FourLines both = rays.up | rays.down;
    both |= __builtin_shufflevector(both, both, 2, 3, 0, 1);
    return both[0] | both[1];
}

typedef struct {
    int diagonal;
    int straight;
} SlideCounts;

/* How many moves the sliders have to `landings`. One slider blocks the next, so in any one
 * direction no two of them reach the same square. */
ALWAYS_INLINE SlideCounts flood_count_slides(Bitboard diagonal, Bitboard straight,
                                             Bitboard occupied, Bitboard landings) {
    if (flood_is_slow()) {
        SlideCounts counts = {0};
        while (diagonal)
            counts.diagonal +=
                bitboard_count(attacks_bishop(bitboard_pop(&diagonal), occupied) & landings);
        while (straight)
            counts.straight +=
                bitboard_count(attacks_rook(bitboard_pop(&straight), occupied) & landings);
        return counts;
    }
    Rays rays;
    flood_rays(&rays, diagonal, straight, occupied);
    /* Through memory, for taking lanes out of a register costs twice the instructions. */
    volatile FourLines up = rays.up & landings;
    volatile FourLines down = rays.down & landings;
    return (SlideCounts){
        .diagonal = bitboard_count(up[2]) + bitboard_count(up[3]) + bitboard_count(down[2]) +
                    bitboard_count(down[3]),
        .straight = bitboard_count(up[0]) + bitboard_count(up[1]) + bitboard_count(down[0]) +
                    bitboard_count(down[1]),
    };
}

ALWAYS_INLINE Bitboard flood_knights(Bitboard knights) {
    Bitboard west = bitboard_west(knights);
    Bitboard east = bitboard_east(knights);
    Bitboard near = west | east;
    Bitboard far = bitboard_west(west) | bitboard_east(east);
    return near << 16 | near >> 16 | far << 8 | far >> 8;
}
