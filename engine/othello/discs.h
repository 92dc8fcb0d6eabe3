/* An Othello position. Squares are numbered as in bitboard.h, so a1, which is top left, is 0. A
 * Move is the number of its square, or OTHELLO_PASS. */
#pragma once

#include "engine/bitboard.h"
#include "engine/rules.h"

enum { OTHELLO_PASS = SQUARE_COUNT };

/* All that a search needs: the mover's discs and the opponent's. */
typedef struct {
    Bitboard own;
    Bitboard other;
} Discs;

typedef struct __attribute__((may_alias)) {
    Discs discs;
    Color mover;
    int passes; /* Since it was set up. They only number its moves. */
} OthelloBoard;

_Static_assert(sizeof(OthelloBoard) <= sizeof(Position), "a board fits in a Position");

ALWAYS_INLINE const OthelloBoard *othello_view(const Position *position) {
    return (const OthelloBoard *)position;
}
ALWAYS_INLINE OthelloBoard *othello_edit(Position *position) { return (OthelloBoard *)position; }

ALWAYS_INLINE Bitboard discs_empty(Discs discs) { return ~(discs.own | discs.other); }
/* These two give the position as the next mover sees it. */
ALWAYS_INLINE Discs discs_pass(Discs discs) { return (Discs){discs.other, discs.own}; }
ALWAYS_INLINE Discs discs_place(Discs discs, int square, Bitboard flips) {
    return (Discs){discs.other ^ flips, discs.own | flips | bitboard_of(square)};
}

/* The margin of the side with `own` discs in a finished game, the empty squares going to the
 * winner. */
ALWAYS_INLINE int discs_margin(int own, int other) {
    if (own == other) return 0;
    return own > other ? SQUARE_COUNT - 2 * other : 2 * own - SQUARE_COUNT;
}

ALWAYS_INLINE int discs_final_score(Discs discs) {
    int own = bitboard_count(discs.own), other = bitboard_count(discs.other);
    return discs_margin(own, other);
}

ALWAYS_INLINE Bitboard othello_discs_of(const OthelloBoard *board, Color color) {
    return color == board->mover ? board->discs.own : board->discs.other;
}

static inline void othello_set_up(Position *position, Bitboard black, Bitboard white, Color mover) {
    *position = (Position){0};
    OthelloBoard *board = othello_edit(position);
    board->discs = mover == COLOR_BLACK ? (Discs){black, white} : (Discs){white, black};
    board->mover = mover;
}
