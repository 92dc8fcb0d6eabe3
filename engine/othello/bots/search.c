#include "engine/othello/bots/search.h"

#include "base/memory.h"
#include "engine/cpu.h"
#include "engine/othello/flip.h"

#include <string.h>

enum { VISIT_BITS_MAX = 18 };
/* Nearer the leaves than these, the table and sorting cost more than they save. */
enum { VISIT_DEPTH = 2, SORT_DEPTH = 3 };

Lookahead othello_lookahead_new(Judge judge) {
    Lookahead search = {.judge = judge, .visits = memory_new(1U << VISIT_BITS_MAX, sizeof(Visit))};
    if (judge == JUDGE_PATTERNS) {
        search.patterns = memory_new(1, sizeof *search.patterns);
        othello_patterns_load(search.patterns, &OTHELLO_WEIGHTS);
    }
    return search;
}

void othello_lookahead_free(Lookahead *search) {
    free(search->patterns);
    free(search->visits);
}

void othello_lookahead_begin(Lookahead *search, Budget budget) {
    int bits = 6;
    while (bits < VISIT_BITS_MAX && bits < 6 + budget.depth_limit &&
           INT64_C(4) << bits < budget.node_limit)
        bits++;
    search->budget = budget;
    search->visit_mask = (UINT64_C(1) << bits) - 1;
    memset(search->killers, 0, sizeof search->killers);
    if (++search->turn) return;
    memset(search->visits, 0, sizeof(Visit) << VISIT_BITS_MAX);
    search->turn = 1;
}

ALWAYS_INLINE int judge_position(const Lookahead *search, Discs discs) {
    Bitboard moves = discs_moves(discs), replies = discs_moves(discs_pass(discs));
    if (!(moves | replies)) return margin_of_finished(discs);
    if (search->judge == JUDGE_PATTERNS)
        return patterns_evaluate(search->patterns, discs, moves, replies);
    int mobility = bitboard_count(moves) - bitboard_count(replies);
    if (search->judge == JUDGE_FULL) return evaluate_full(discs, mobility);
    return search->judge == JUDGE_BASIC ? evaluate_basic(discs, mobility) : evaluate_discs(discs);
}

/* Hands out a node's moves, the likeliest first, and sorts them only if the first has failed. */
typedef struct {
    Bitboard left;
    Bitboard first;
    bool is_sorted;
    int promise[SQUARE_COUNT];
} MoveQueue;

ALWAYS_INLINE int best_placed(Bitboard moves) {
    Bitboard corners = moves & REGION_CORNERS;
    Bitboard plain = moves & ~(REGION_X_SQUARES | REGION_C_SQUARES);
    return bitboard_first(corners ? corners : plain ? plain : moves);
}

ALWAYS_INLINE int most_promising(MoveQueue *queue, const Lookahead *search, Discs discs) {
    int best = bitboard_first(queue->left);
    for (Bitboard moves = queue->left; moves;) {
        int square = bitboard_pop(&moves);
        if (!queue->is_sorted)
            queue->promise[square] = -judge_position(search, discs_play(discs, square));
        if (queue->promise[square] > queue->promise[best]) best = square;
    }
    queue->is_sorted = true;
    return best;
}

ALWAYS_INLINE int next_move(MoveQueue *queue, const Lookahead *search, Discs discs, int depth) {
    int square = queue->left & queue->first ? bitboard_first(queue->first)
                 : depth >= SORT_DEPTH      ? most_promising(queue, search, discs)
                                            : best_placed(queue->left);
    queue->left ^= bitboard_of(square);
    return square;
}

typedef int Descent(Lookahead *search, Discs discs, int depth, int alpha, int beta);

/* The first move is searched in full, and each of the others only to show that it is no better. */
ALWAYS_INLINE int search_moves(Lookahead *search, Discs discs, Bitboard moves, int depth, int alpha,
                               int beta, uint8_t *best_move, Descent *descend) {
    MoveQueue queue;
    queue.left = moves, queue.is_sorted = false;
    queue.first = *best_move < SQUARE_COUNT ? bitboard_of(*best_move) : 0;
    int best = -MARGIN_INFINITE;
    while (queue.left && best < beta) {
        bool is_first = queue.left == moves;
        int square = next_move(&queue, search, discs, depth), score;
        Discs next = discs_play(discs, square);
        if (depth == 1) {
            score = budget_spend_node(&search->budget) ? -judge_position(search, next) : 0;
        } else {
            score = -descend(search, next, depth - 1, is_first ? -beta : -alpha - 1, -alpha);
            if (!is_first && score > alpha && score < beta)
                score = -descend(search, next, depth - 1, -beta, -alpha);
        }
        if (!budget_is_open(&search->budget)) return 0;
        if (score > best) best = score, *best_move = (uint8_t)square;
        if (score > alpha) alpha = score;
    }
    return best;
}

ALWAYS_INLINE int search_node(Lookahead *search, Discs discs, int depth, int alpha, int beta,
                              Descent *descend) {
    if (!budget_spend_node(&search->budget)) return 0;
    if (depth == 0) return judge_position(search, discs);
    Bitboard moves = discs_moves(discs);
    if (!moves) {
        if (!discs_moves(discs_pass(discs))) return margin_of_finished(discs);
        return -descend(search, discs_pass(discs), depth - 1, -beta, -alpha);
    }
    uint8_t *killer = &search->killers[bitboard_count(discs_empty(discs))];
    if (depth < VISIT_DEPTH)
        return search_moves(search, discs, moves, 1, alpha, beta, killer, descend);

    uint64_t key = rng_mix(rng_mix(discs.own) ^ discs.other);
    Visit *visit = &search->visits[key & search->visit_mask];
    uint8_t move = depth < SORT_DEPTH ? *killer : OTHELLO_PASS;
    if (visit->key == key && visit->turn == search->turn) {
        /* A deeper score would make the result depend on the order of the moves. */
        if (visit->depth == depth) {
            if (visit->lower >= beta || visit->lower == visit->upper) return visit->lower;
            if (visit->upper <= alpha) return visit->upper;
        }
        move = visit->move;
    }
    int score = search_moves(search, discs, moves, depth, alpha, beta, &move, descend);
    if (score >= beta) *killer = move;
    *visit = (Visit){.key = key,
                     .lower = (int16_t)(score > alpha ? score : -MARGIN_INFINITE),
                     .upper = (int16_t)(score < beta ? score : MARGIN_INFINITE),
                     .turn = budget_is_open(&search->budget) ? search->turn : 0,
                     .depth = (uint8_t)depth,
                     .move = move};
    return score;
}

CPU_FAST static int search_fast(Lookahead *search, Discs discs, int depth, int alpha, int beta) {
    return search_node(search, discs, depth, alpha, beta, search_fast);
}

static int search_plain(Lookahead *search, Discs discs, int depth, int alpha, int beta) {
    return search_node(search, discs, depth, alpha, beta, search_plain);
}

int othello_search(Lookahead *search, Discs discs, int depth, int alpha, int beta) {
    return (cpu_is_fast() ? search_fast : search_plain)(search, discs, depth, alpha, beta);
}
