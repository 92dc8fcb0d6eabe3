#include "engine/othello/openings/lean.h"

#include "engine/othello/flip.h"
#include "engine/othello/regions.h"

#include <stdlib.h>

enum { MOVE_WORTH = 10, OUTLET_WORTH = 4, CORNER_WORTH = 120, X_SQUARE_COST = 60, WON = 4000 };
enum { DEPTH = 3 };

/* An outlet is an empty square beside the opponent: a move to come. */
ALWAYS_INLINE int assets(Discs discs) {
    Bitboard empty = discs_empty(discs);
    return MOVE_WORTH * bitboard_count(discs_moves(discs)) +
           OUTLET_WORTH * bitboard_count(bitboard_around(discs.other) & empty) +
           CORNER_WORTH * bitboard_count(discs.own & REGION_CORNERS) -
           X_SQUARE_COST * bitboard_count(discs.own & REGION_X_SQUARES &
                                          bitboard_around(empty & REGION_CORNERS));
}

typedef int Searcher(Discs discs, int depth, int alpha, int beta);

ALWAYS_INLINE int look_ahead(Discs discs, int depth, int alpha, int beta, Searcher *deeper) {
    if (!depth) return assets(discs) - assets(discs_pass(discs));
    Bitboard moves = discs_moves(discs);
    if (!moves && discs_moves(discs_pass(discs)))
        return -deeper(discs_pass(discs), depth - 1, -beta, -alpha);
    if (!moves) return discs_final_score(discs) > 0 ? WON : -WON;
    while (moves && alpha < beta) {
        int worth = -deeper(discs_play(discs, bitboard_pop(&moves)), depth - 1, -beta, -alpha);
        if (worth > alpha) alpha = worth;
    }
    return alpha;
}

CPU_FAST static int look_fast(Discs discs, int depth, int alpha, int beta) {
    return look_ahead(discs, depth, alpha, beta, look_fast);
}

static int look_plain(Discs discs, int depth, int alpha, int beta) {
    return look_ahead(discs, depth, alpha, beta, look_plain);
}

/* A search flatters one side at an odd depth and the other at an even one; the sum does not. */
int othello_lean(Discs discs) {
    if (!discs_moves(discs)) return LEAN_MAX;
    Searcher *search = cpu_is_fast() ? look_fast : look_plain;
    return abs(search(discs, DEPTH - 1, -WON, WON) + search(discs, DEPTH, -WON, WON));
}
