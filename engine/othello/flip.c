#include "engine/othello/flip.h"

#define EVERY_RANK(files) (UINT64_C(0x0101010101010101) * ((files)&0xFFU))
#define RIGHT_OF(square) EVERY_RANK(0xFEU << (square) % 8)
#define LEFT_OF(square) EVERY_RANK(0x7FU >> (7 - (square) % 8))

/* A corner's rays are slid to the square, and what wraps round an edge is cut off. */
#define SLID_UP(ray, square) (UINT64_C(ray) << (square))
#define SLID_DOWN(ray, square) (UINT64_C(ray) >> (63 - (square)))
#define RAYS_1(s)                                                                                  \
    {                                                                                              \
        {SLID_UP(0x00000000000000FE, s) & RIGHT_OF(s), SLID_UP(0x0101010101010100, s),             \
         SLID_UP(0x8040201008040200, s) & RIGHT_OF(s),                                             \
         SLID_UP(0x0002040810204080, s) & LEFT_OF(s)},                                             \
        {                                                                                          \
            SLID_DOWN(0x7F00000000000000, s) & LEFT_OF(s), SLID_DOWN(0x0080808080808080, s),       \
                SLID_DOWN(0x0040201008040201, s) & LEFT_OF(s),                                     \
                SLID_DOWN(0x0102040810204000, s) & RIGHT_OF(s)                                     \
        }                                                                                          \
    }
#define RAYS_4(s) RAYS_1(s), RAYS_1((s) + 1), RAYS_1((s) + 2), RAYS_1((s) + 3)
#define RAYS_16(s) RAYS_4(s), RAYS_4((s) + 4), RAYS_4((s) + 8), RAYS_4((s) + 12)

const Rays FLIP_RAYS[SQUARE_COUNT] = {RAYS_16(0), RAYS_16(16), RAYS_16(32), RAYS_16(48)};

/* The squares just past the runs that start beside one of `own`, both ways along one line. */
ALWAYS_INLINE Bitboard run_ends(Bitboard own, Bitboard runs, int step) {
    const Bitboard pairs_up = runs & runs << step, pairs_down = pairs_up >> step;
    Bitboard up = runs & own << step, down = runs & own >> step;
    up |= runs & up << step, down |= runs & down >> step;
    up |= pairs_up & up << 2 * step, down |= pairs_down & down >> 2 * step;
    up |= pairs_up & up << 2 * step, down |= pairs_down & down >> 2 * step;
    return up << step | down >> step;
}

Bitboard flip_plain_moves(Discs discs) {
    const Bitboard own = discs.own, inner = discs.other & FLIP_INNER;
    return discs_empty(discs) & (run_ends(own, inner, 1) | run_ends(own, discs.other, 8) |
                                 run_ends(own, inner, 9) | run_ends(own, inner, 7));
}

ALWAYS_INLINE Bitboard line_flips(Discs discs, const Rays *rays, int line) {
    const Bitboard up = rays->up[line], down = rays->down[line];
    const Bitboard stops_up = up & ~discs.other, anchor_up = stops_up & -stops_up & discs.own;
    /* With no stop, a1 stands in for one: it is then the opponent's, or off the ray. */
    const Bitboard stop_down = bitboard_of(bitboard_last((down & ~discs.other) | 1U));
    const Bitboard anchor_down = stop_down & down & discs.own;
    return (up & (anchor_up - (anchor_up != 0))) | (down & -(anchor_down << 1));
}

Bitboard flip_plain_flips(Discs discs, int square) {
    const Rays *rays = &FLIP_RAYS[square];
    return line_flips(discs, rays, 0) | line_flips(discs, rays, 1) | line_flips(discs, rays, 2) |
           line_flips(discs, rays, 3);
}
