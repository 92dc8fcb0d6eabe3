/* What expert thinks of a position: a weight for the contents of each of 18 groups of eight
 * squares, and for each of a few counts. tests/bench/fit_othello.c fits them. */
#pragma once

#include "engine/othello/bots/evaluate.h"

typedef enum {
    PATTERN_EDGE,
    PATTERN_SECOND, /* The line next to an edge. */
    PATTERN_DIAGONAL,
    PATTERN_BLOCK,     /* Half an edge, and the half line next to it. */
    PATTERN_FAR_BLOCK, /* The other halves: the same weights, mirrored. */
    PATTERN_COUNT,
} Pattern;

enum {
    PATTERN_STATES = 6561, /* Three for each square. */
    PATTERN_CELLS = PATTERN_COUNT * PATTERN_STATES,
    PATTERN_GROUPS = 18,
    PATTERN_TERMS = 16,
    /* Cells that differ only by a mirror or by the colours share a weight. */
    PATTERN_SHARED = 1 + 3 * 1640 + 3280,
    PATTERN_SHARED_UNIT = DISC / 10,
    /* Each weight slides from `early` to `late` as the empty squares run from this many to none. */
    PATTERN_SPAN = 64,
};

typedef struct {
    int16_t early, late;
} Sliding;

typedef struct {
    Sliding terms[PATTERN_TERMS];   /* In hundredths of a disc. */
    Sliding shared[PATTERN_SHARED]; /* In PATTERN_SHARED_UNITs. */
} PatternWeights;

extern const PatternWeights OTHELLO_WEIGHTS;

/* The weights, laid out for looking up. */
typedef struct {
    Sliding terms[PATTERN_TERMS];
    Sliding cells[PATTERN_CELLS];
    uint16_t ternary[256]; /* A byte's bits read as digits in base three. */
} Patterns;

/* For each cell, the number of its shared weight: negated if the colours are the other way round,
 * and 0, a weight that stays zero, if swapping them changes nothing. */
void othello_patterns_share(int16_t shares[PATTERN_CELLS]);
void othello_patterns_load(Patterns *patterns, const PatternWeights *weights);

/* All that is weighed in a position. */
typedef struct {
    int cells[PATTERN_GROUPS];
    int terms[PATTERN_TERMS];
} Features;

ALWAYS_INLINE int patterns_cell(const Patterns *patterns, Pattern pattern, uint32_t own,
                                uint32_t other) {
    return (int)pattern * PATTERN_STATES + patterns->ternary[own] + 2 * patterns->ternary[other];
}

typedef uint32_t LineReader(Bitboard set, int line);

ALWAYS_INLINE void patterns_read_side(const Patterns *patterns, Discs discs, LineReader *read,
                                      int edge, int second, int cells[4]) {
    uint32_t own = read(discs.own, edge), own_next = read(discs.own, second);
    uint32_t other = read(discs.other, edge), other_next = read(discs.other, second);
    cells[0] = patterns_cell(patterns, PATTERN_EDGE, own, other);
    cells[1] = patterns_cell(patterns, PATTERN_SECOND, own_next, other_next);
    cells[2] = patterns_cell(patterns, PATTERN_BLOCK, (own & 15) | (own_next & 15) << 4,
                             (other & 15) | (other_next & 15) << 4);
    cells[3] = patterns_cell(patterns, PATTERN_FAR_BLOCK, (own & 240) | own_next >> 4,
                             (other & 240) | other_next >> 4);
}

ALWAYS_INLINE int patterns_read_diagonal(const Patterns *patterns, Discs discs, Bitboard line) {
    return patterns_cell(patterns, PATTERN_DIAGONAL, region_diagonal(discs.own, line),
                         region_diagonal(discs.other, line));
}

/* The first few moves are worth more than the rest. */
ALWAYS_INLINE int patterns_shortage(int moves) {
    return moves < 5 ? (5 - moves) * (6 - moves) / 2 : 0;
}

/* `replies` are the moves that the opponent would have. */
ALWAYS_INLINE Features patterns_read(const Patterns *patterns, Discs discs, Bitboard moves,
                                     Bitboard replies) {
    Bitboard empty = discs_empty(discs), risky = REGION_X_SQUARES | REGION_C_SQUARES;
    Features features = {.terms = {
                             1,
                             bitboard_count(empty) % 2,
                             bitboard_count(moves),
                             bitboard_count(replies),
                             patterns_shortage(bitboard_count(moves)),
                             patterns_shortage(bitboard_count(replies)),
                             bitboard_count(moves & REGION_CORNERS),
                             bitboard_count(replies & REGION_CORNERS),
                             bitboard_count(moves & risky),
                             bitboard_count(replies & risky),
                             bitboard_count(bitboard_around(discs.other) & empty),
                             bitboard_count(bitboard_around(discs.own) & empty),
                             evaluate_lead(discs, bitboard_around(empty)),
                             evaluate_lead(discs, BITBOARD_ALL),
                             evaluate_lead(discs, REGION_MIDDLE),
                             bitboard_count(moves & replies),
                         }};
    patterns_read_side(patterns, discs, region_rank, 0, 1, features.cells);
    patterns_read_side(patterns, discs, region_rank, 7, 6, features.cells + 4);
    patterns_read_side(patterns, discs, region_file, FILE_A, FILE_B, features.cells + 8);
    patterns_read_side(patterns, discs, region_file, FILE_H, FILE_G, features.cells + 12);
    features.cells[16] = patterns_read_diagonal(patterns, discs, REGION_A1_H8);
    features.cells[17] = patterns_read_diagonal(patterns, discs, REGION_A8_H1);
    return features;
}

ALWAYS_INLINE int patterns_evaluate(const Patterns *patterns, Discs discs, Bitboard moves,
                                    Bitboard replies) {
    Features features = patterns_read(patterns, discs, moves, replies);
    int early = 0, late = 0, empties = bitboard_count(discs_empty(discs));
#pragma GCC unroll 18
    for (int i = 0; i < PATTERN_GROUPS; i++) {
        early += patterns->cells[features.cells[i]].early;
        late += patterns->cells[features.cells[i]].late;
    }
#pragma GCC unroll 16
    for (int i = 0; i < PATTERN_TERMS; i++) {
        early += patterns->terms[i].early * features.terms[i];
        late += patterns->terms[i].late * features.terms[i];
    }
    return margin_clamp((early * empties + late * (PATTERN_SPAN - empties)) / PATTERN_SPAN);
}
