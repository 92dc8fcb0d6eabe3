#include "engine/othello/solver/guess.h"

enum { GUESS_MAX = 1 << 14 };

/* Discs joined to a corner of their own along an edge: stable, and quicker to find than all. */
ALWAYS_INLINE Bitboard guess_anchored(Bitboard discs) {
    Bitboard anchored = discs & REGION_CORNERS;
    const Bitboard rim = discs & REGION_RIM;
    for (int i = 0; i < 3; i++)
        anchored |= rim & (bitboard_west(anchored) | bitboard_east(anchored) | anchored << 8 |
                           anchored >> 8);
    return anchored;
}

ALWAYS_INLINE int guess_side(Discs discs, Bitboard moves) {
    const Bitboard empty = discs_empty(discs), exposed = bitboard_around(empty & REGION_CORNERS);
    return 16 * bitboard_count(moves) + 16 * bitboard_count(moves & REGION_CORNERS) +
           4 * bitboard_count(bitboard_around(discs.other) & empty) +
           24 * bitboard_count(discs.own & REGION_CORNERS) +
           30 * bitboard_count(guess_anchored(discs.own)) -
           20 * bitboard_count(discs.own & exposed & REGION_X_SQUARES) -
           4 * bitboard_count(discs.own & exposed & REGION_C_SQUARES);
}

// NOLINTBEGIN(misc-no-recursion)
static int minimax(Discs discs, int depth, int alpha, int beta, int64_t *nodes);

ALWAYS_INLINE int search(Discs discs, int depth, int alpha, int beta, int64_t *nodes) {
    ++*nodes;
    Bitboard moves = discs_moves(discs);
    const Discs passed = discs_pass(discs);
    if (depth == 0) return guess_side(discs, moves) - guess_side(passed, discs_moves(passed));
    if (!moves) return -minimax(passed, depth - 1, -beta, -alpha, nodes);
    while (moves && alpha < beta) {
        const int square = guess_best_square(moves);
        moves ^= bitboard_of(square);
        const int score = -minimax(discs_play(discs, square), depth - 1, -beta, -alpha, nodes);
        if (score > alpha) alpha = score;
    }
    return alpha;
}

CPU_DISPATCHED(int, minimax, (Discs discs, int depth, int alpha, int beta, int64_t *nodes),
               (discs, depth, alpha, beta, nodes), search(discs, depth, alpha, beta, nodes))
// NOLINTEND(misc-no-recursion)

int guess_score(Discs discs, int depth, int64_t *nodes) {
    return minimax(discs, depth, -GUESS_MAX, GUESS_MAX, nodes);
}
