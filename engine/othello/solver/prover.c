/* There are three searches, for many, few and four empty squares: the nearer the end, the less it
 * pays to think about which move to try. Each takes `odd`, the quarters of the board that have an
 * odd number of empty squares, for whoever moves there first is likely to move there last. */
#include "engine/othello/solver/prover.h"

#include "engine/othello/solver/guess.h"
#include "engine/othello/solver/last.h"
#include "engine/othello/solver/stable.h"

/* The fewest empty squares at which each device saves more than it costs. */
enum { TABLE_FROM = 7, PEEK_FROM = 10, LOOK_AHEAD_FROM = 10 };
enum { EMPTIES_PER_PLY = 3 }; /* Of looking ahead. */
/* Some of a side's discs are nearly always unstable, so a count that needs them all is skipped. */
enum { LOOSE_POINTS = 16 };

typedef struct {
    Discs discs; /* After the move. */
    Bitboard replies;
    int square;
    int promise;
} Child;

typedef struct {
    int count;
    Child list[SQUARE_COUNT];
} Children;

// NOLINTBEGIN(misc-no-recursion)
static int bound_four(Prover *prover, Discs discs, Bitboard moves, Bitboard odd, int alpha);
static int bound_few(Prover *prover, Discs discs, Bitboard moves, Bitboard odd, int alpha);
static int bound_many(Prover *prover, Discs discs, Bitboard moves, Bitboard odd, int alpha);

ALWAYS_INLINE int bound(Prover *prover, Discs discs, Bitboard moves, Bitboard odd, int alpha) {
    const int empties = bitboard_count(discs_empty(discs));
    if (empties >= TABLE_FROM) return bound_many(prover, discs, moves, odd, alpha);
    if (empties == 4) return bound_four(prover, discs, moves, odd, alpha);
    return bound_few(prover, discs, moves, odd, alpha);
}

/* Counts the node, and settles it if the mover has no move, or if the opponent's stable discs
 * alone hold the score down to `alpha`. */
ALWAYS_INLINE bool settle(Prover *prover, Discs discs, Bitboard moves, Bitboard odd, int alpha,
                          int *score) {
    prover->nodes++;
    if (!moves) {
        const Bitboard replies = discs_moves(discs_pass(discs));
        *score = replies ? -bound(prover, discs_pass(discs), replies, odd, -alpha - 1)
                         : discs_final_score(discs);
        return true;
    }
    if (SQUARE_COUNT - 2 * bitboard_count(discs.other) + LOOSE_POINTS > alpha) return false;
    *score = SQUARE_COUNT - 2 * bitboard_count(stable_among(discs.other, discs_empty(discs)));
    return *score <= alpha;
}

ALWAYS_INLINE int take_by_parity(Bitboard *moves, Bitboard odd) {
    const int square = guess_best_square(*moves & odd ? *moves & odd : *moves);
    *moves ^= bitboard_of(square);
    return square;
}

ALWAYS_INLINE int search_four(Prover *prover, Discs discs, Bitboard moves, Bitboard odd,
                              int alpha) {
    int best = NO_SCORE;
    if (settle(prover, discs, moves, odd, alpha, &best)) return best;
    int64_t nodes = 0;
    for (best = NO_SCORE; moves && best <= alpha;) {
        const int square = take_by_parity(&moves, odd);
        const int score = -last_three(discs_play(discs, square), odd ^ last_tables.quarter[square],
                                      -alpha - 1, &nodes);
        if (score > best) best = score;
    }
    prover->nodes += nodes;
    return best;
}

ALWAYS_INLINE int search_few(Prover *prover, Discs discs, Bitboard moves, Bitboard odd, int alpha) {
    int best = NO_SCORE;
    if (settle(prover, discs, moves, odd, alpha, &best)) return best;
    for (best = NO_SCORE; moves && best <= alpha;) {
        const int square = take_by_parity(&moves, odd);
        const Discs next = discs_play(discs, square);
        const int score =
            -bound(prover, next, discs_moves(next), odd ^ last_tables.quarter[square], -alpha - 1);
        if (score > best) best = score;
    }
    return best;
}

ALWAYS_INLINE void list_children(const Prover *prover, Discs discs, Bitboard moves, Bitboard odd,
                                 Children *children) {
    const bool are_in_table = bitboard_count(discs_empty(discs)) > TABLE_FROM;
    for (children->count = 0; moves;) {
        Child *child = &children->list[children->count++];
        child->square = bitboard_pop(&moves);
        child->discs = discs_play(discs, child->square);
        if (are_in_table) __builtin_prefetch(proofs_locate(&prover->table, child->discs));
        child->replies = discs_moves(child->discs);
        child->promise =
            guess_square(child->square, odd) - guess_effort(child->discs, child->replies);
    }
}

/* The best score that the table already promises for one of the moves. */
ALWAYS_INLINE int peek(const Prover *prover, const Children *children) {
    int best = NO_SCORE;
    for (int i = 0; i < children->count; i++) {
        const Proof *proof = proofs_find(&prover->table, children->list[i].discs);
        if (proof && -proof->upper > best) best = -proof->upper;
    }
    return best;
}

static void look_ahead(Prover *prover, Children *children, int empties) {
    int depth = (empties - LOOK_AHEAD_FROM) / EMPTIES_PER_PLY;
    if (depth > GUESS_DEPTH_MAX) depth = GUESS_DEPTH_MAX;
    for (int i = 0; i < children->count && !prover->is_spent; i++) {
        children->list[i].promise -=
            guess_score(children->list[i].discs, depth, &prover->nodes) / 2;
        if (prover->budget) prover_pay(prover);
    }
}

/* Most nodes need one move alone, so the rest are never sorted. */
ALWAYS_INLINE Child take_most_promising(Children *children) {
    Child *list = children->list;
    int best = 0;
    for (int i = 1; i < children->count; i++)
        if (list[i].promise > list[best].promise) best = i;
    const Child child = list[best];
    list[best] = list[--children->count];
    return child;
}

ALWAYS_INLINE int try_child(Prover *prover, Child child, Bitboard odd, int alpha) {
    return -bound(prover, child.discs, child.replies, odd ^ last_tables.quarter[child.square],
                  -alpha - 1);
}

/* `*move` is the move to try first, or OTHELLO_PASS, and becomes the best. */
ALWAYS_INLINE int try_moves(Prover *prover, Discs discs, Bitboard moves, Bitboard odd, int alpha,
                            int *move) {
    const int empties = bitboard_count(discs_empty(discs));
    int best = NO_SCORE;
    if (*move != OTHELLO_PASS) {
        const Discs next = discs_play(discs, *move);
        best = try_child(prover, (Child){next, discs_moves(next), *move, 0}, odd, alpha);
        if (best > alpha) return best;
        moves ^= bitboard_of(*move);
    }
    Children children;
    list_children(prover, discs, moves, odd, &children);
    const int known = empties >= PEEK_FROM ? peek(prover, &children) : NO_SCORE;
    if (known > alpha) return known;
    if (empties >= LOOK_AHEAD_FROM && children.count > 1) look_ahead(prover, &children, empties);
    while (children.count && best <= alpha && !prover->is_spent) {
        const Child child = take_most_promising(&children);
        const int score = try_child(prover, child, odd, alpha);
        if (score > best) best = score, *move = child.square;
    }
    return best;
}

ALWAYS_INLINE int search_many(Prover *prover, Discs discs, Bitboard moves, Bitboard odd,
                              int alpha) {
    int score = NO_SCORE, move = OTHELLO_PASS;
    if (settle(prover, discs, moves, odd, alpha, &score)) return score;
    const int empties = bitboard_count(discs_empty(discs));
    const Proof *known = proofs_find(&prover->table, discs);
    if (known) {
        if (known->lower > alpha) return known->lower;
        if (known->upper <= alpha) return known->upper;
        move = known->move;
    }
    score = try_moves(prover, discs, moves, odd, alpha, &move);
    Proof *proof = proofs_claim(&prover->table, discs, empties);
    if (score > alpha)
        proof->lower = (int16_t)score, proof->move = (uint8_t)move;
    else
        proof->upper = (int16_t)score;
    if (prover->budget) prover_pay(prover);
    return score;
}

#define DISPATCHED(name, search)                                                                   \
    CPU_DISPATCHED(int, name,                                                                      \
                   (Prover * prover, Discs discs, Bitboard moves, Bitboard odd, int alpha),        \
                   (prover, discs, moves, odd, alpha), search(prover, discs, moves, odd, alpha))
DISPATCHED(bound_four, search_four)
DISPATCHED(bound_few, search_few)
DISPATCHED(bound_many, search_many)
// NOLINTEND(misc-no-recursion)

int prover_bound(Prover *prover, Discs discs, int alpha) {
    Bitboard odd = 0;
    for (Bitboard empty = discs_empty(discs); empty;)
        odd ^= last_tables.quarter[bitboard_pop(&empty)];
    return bound(prover, discs, discs_moves(discs), odd, alpha);
}

void prover_pay(Prover *prover) {
    Budget *budget = prover->budget;
    budget->nodes += prover->nodes - prover->nodes_paid;
    prover->nodes_paid = prover->nodes;
    if (budget->nodes >= budget->review_at && !budget_review(budget)) prover->is_spent = true;
}
