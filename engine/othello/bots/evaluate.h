/* What easy, medium and hard think of a position. It is inline so as to take on the instruction
 * set of the search. */
#pragma once

#include "engine/othello/bots/score.h"
#include "engine/othello/regions.h"

/* The weights are in points, and ten points count as a disc. */
enum {
    POINT = DISC / 10,
    WEIGHT_CORNER = 100 * POINT,
    WEIGHT_X_SQUARE = -25 * POINT,
    WEIGHT_C_SQUARE = -10 * POINT,
    WEIGHT_STABLE_EDGE = 10 * POINT,
    WEIGHT_SAFE_EDGE = 5 * POINT,
    WEIGHT_MOVE = 3 * POINT,
    WEIGHT_FRONTIER = -1 * POINT,
    WEIGHT_PARITY = 10 * POINT,
};

/* The mover's discs among `squares`, less the opponent's. */
ALWAYS_INLINE int evaluate_lead(Discs discs, Bitboard squares) {
    return bitboard_count(discs.own & squares) - bitboard_count(discs.other & squares);
}

ALWAYS_INLINE int evaluate_discs(Discs discs) { return DISC * evaluate_lead(discs, BITBOARD_ALL); }

/* `mobility` is the number of the mover's legal moves, less the opponent's. */
ALWAYS_INLINE int evaluate_basic(Discs discs, int mobility) {
    Bitboard exposed = bitboard_around(discs_empty(discs) & REGION_CORNERS);
    return WEIGHT_CORNER * evaluate_lead(discs, REGION_CORNERS) +
           WEIGHT_X_SQUARE * evaluate_lead(discs, exposed & REGION_X_SQUARES) +
           WEIGHT_C_SQUARE * evaluate_lead(discs, exposed & REGION_C_SQUARES) +
           WEIGHT_MOVE * mobility;
}

/* An edge disc can only be flipped along its edge, so the edges are judged as eight bytes at once:
 * four of the mover's discs, then four of the opponent's. */
#define EDGES_INNER UINT64_C(0x7E7E7E7E7E7E7E7E)

ALWAYS_INLINE uint64_t edges_of(Bitboard set) {
    return region_rank(set, 0) | region_rank(set, 7) << 8 | region_file(set, FILE_A) << 16 |
           region_file(set, FILE_H) << 24;
}

/* The discs of `runs`, which has no corner, that are joined to one of `from` below or above. */
ALWAYS_INLINE uint64_t edges_above(uint64_t from, uint64_t runs) {
    uint64_t joined = runs & from << 1, pairs = runs & runs << 1;
    joined |= runs & joined << 1;
    joined |= pairs & joined << 2;
    return joined | (pairs & joined << 2);
}
ALWAYS_INLINE uint64_t edges_below(uint64_t from, uint64_t runs) {
    uint64_t joined = runs & from >> 1, pairs = runs & runs >> 1;
    joined |= runs & joined >> 1;
    joined |= pairs & joined >> 2;
    return joined | (pairs & joined >> 2);
}

/* The bytes that have no bit clear. */
ALWAYS_INLINE uint64_t edges_full(uint64_t taken) {
    taken &= taken >> 4;
    taken &= taken >> 2;
    return (taken & taken >> 1 & bitboard_file(FILE_A)) * 0xFF;
}

ALWAYS_INLINE int edges_lead(uint64_t edges) {
    return bitboard_count(edges & UINT32_MAX) - bitboard_count(edges >> 32);
}

/* A corner has its own weight, and is not also an edge disc. */
ALWAYS_INLINE int evaluate_edges(Discs discs) {
    uint64_t held = edges_of(discs.own) | edges_of(discs.other) << 32;
    uint64_t hostile = held << 32 | held >> 32, empty = ~(held | hostile);
    uint64_t runs = held & EDGES_INNER, corners = held & ~EDGES_INNER;
    uint64_t stable =
        edges_above(corners, runs) | edges_below(corners, runs) | (runs & edges_full(~empty));
    uint64_t flippable = (edges_above(hostile, runs) & edges_below(empty, runs)) |
                         (edges_above(empty, runs) & edges_below(hostile, runs));
    return WEIGHT_STABLE_EDGE * edges_lead(stable) +
           WEIGHT_SAFE_EDGE * edges_lead(runs & ~stable & ~flippable);
}

ALWAYS_INLINE int evaluate_disc_weight(int empties) {
    if (empties > 44) return 0;
    return empties >= 20 ? POINT / 2 : empties >= 10 ? 2 * POINT : 5 * POINT;
}

ALWAYS_INLINE int evaluate_full(Discs discs, int mobility) {
    int empties = bitboard_count(discs_empty(discs));
    return evaluate_basic(discs, mobility) + evaluate_edges(discs) +
           WEIGHT_FRONTIER * evaluate_lead(discs, bitboard_around(discs_empty(discs))) +
           evaluate_disc_weight(empties) * evaluate_lead(discs, BITBOARD_ALL) +
           (empties < 20 && empties % 2 ? WEIGHT_PARITY : 0);
}
