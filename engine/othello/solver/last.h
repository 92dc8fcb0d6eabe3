/* The last three squares, where most of a solve's nodes are, without making lists of moves.
 *
 * Like every search of the solver's, these only ask whether the score is above `alpha`. If it is,
 * they return a lower bound that is above `alpha`; if not, an upper bound that is not. */
#pragma once

#include "engine/othello/flip.h"

enum { NO_SCORE = -SQUARE_COUNT - 2 }; /* Below every score. */

typedef struct {
    uint8_t turned[8][256]; /* By place in a line and the mover's discs in it; the rest is full. */
    Bitboard rising[SQUARE_COUNT], falling[SQUARE_COUNT]; /* The diagonals through a square. */
    Bitboard around[SQUARE_COUNT];
    Bitboard quarter[SQUARE_COUNT];
} LastTables;

/* Filled before main. */
extern LastTables last_tables;

/* How many discs the owner of `own` turns over by playing the one empty square. */
ALWAYS_INLINE int last_turned(Bitboard own, int square) {
    const int file = square_file(square), rank = square_rank(square);
    const Bitboard gather = bitboard_file(FILE_A);
    const uint8_t *by_file = last_tables.turned[file];
    return by_file[own >> (rank * 8) & 0xFF] +
           by_file[(own & last_tables.rising[square]) * gather >> 56] +
           by_file[(own & last_tables.falling[square]) * gather >> 56] +
           last_tables.turned[rank][(own >> file & gather) * 0x0102040810204080U >> 56];
}

ALWAYS_INLINE int last_one(Bitboard own, int square, int alpha) {
    int margin = 2 * bitboard_count(own) - (SQUARE_COUNT - 1), turned = last_turned(own, square);
    if (turned) return margin + 1 + 2 * turned;
    int unplayed = margin > 0 ? margin + 1 : margin - 1;
    if (unplayed <= alpha) return unplayed;
    turned = last_turned(~own ^ bitboard_of(square), square);
    return turned ? margin - 1 - 2 * turned : unplayed;
}

ALWAYS_INLINE Bitboard last_flips(Discs discs, int square) {
    return last_tables.around[square] & discs.other ? discs_flips(discs, square) : 0;
}

/* The `_moving` functions return NO_SCORE if the mover has no move. */
ALWAYS_INLINE int last_two_moving(Discs discs, int a, int b, int alpha, int64_t *nodes) {
    int best = NO_SCORE;
    Bitboard flips = last_flips(discs, a);
    if (flips) {
        ++*nodes;
        best = -last_one(discs.other ^ flips, b, -alpha - 1);
        if (best > alpha) return best;
    }
    flips = last_flips(discs, b);
    if (!flips) return best;
    ++*nodes;
    int score = -last_one(discs.other ^ flips, a, -alpha - 1);
    return score > best ? score : best;
}

ALWAYS_INLINE int last_two(Discs discs, int a, int b, int alpha, int64_t *nodes) {
    ++*nodes;
    int score = last_two_moving(discs, a, b, alpha, nodes);
    if (score != NO_SCORE) return score;
    score = last_two_moving(discs_pass(discs), a, b, -alpha - 1, nodes);
    return score != NO_SCORE ? -score : discs_final_score(discs);
}

ALWAYS_INLINE int last_three_moving(Discs discs, const int squares[3], int alpha, int64_t *nodes) {
    int best = NO_SCORE;
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        Bitboard flips = last_flips(discs, squares[i]);
        if (!flips) continue;
        int score = -last_two(discs_place(discs, squares[i], flips), squares[i == 0],
                              squares[i == 2 ? 1 : 2], -alpha - 1, nodes);
        if (score > alpha) return score;
        if (score > best) best = score;
    }
    return best;
}

/* `odd` is the quarters of the board that have an odd number of empty squares. */
ALWAYS_INLINE int last_three(Discs discs, Bitboard odd, int alpha, int64_t *nodes) {
    ++*nodes;
    const int first = bitboard_first(discs_empty(discs) & odd);
    const Bitboard rest = discs_empty(discs) ^ bitboard_of(first);
    const int squares[3] = {first, bitboard_first(rest), bitboard_last(rest)};
    int score = last_three_moving(discs, squares, alpha, nodes);
    if (score != NO_SCORE) return score;
    score = last_three_moving(discs_pass(discs), squares, -alpha - 1, nodes);
    return score != NO_SCORE ? -score : discs_final_score(discs);
}
