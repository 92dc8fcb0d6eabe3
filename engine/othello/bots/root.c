#include "engine/othello/bots/root.h"

#include "engine/othello/flip.h"
#include "engine/othello/symmetry.h"

/* A solve that may be cut short first needs a move to fall back on. */
enum { FALLBACK_DEPTH = 4 };
/* Solving costs about as much as a search that stops so many plies short of the end. */
enum { SOLVER_REACH = 6 };

/* Of moves with the same score, the one that drew the highest lot is played. The lot shifts the
 * window of the move's search, so a tie is known exactly and never taken from a bound. */
typedef struct {
    Move move;
    uint64_t lot;
} Contender;

typedef struct {
    Discs discs;
    Contender contenders[SQUARE_COUNT]; /* The best so far comes first. */
    int count;
    int score; /* Of the first. */
} Contest;

static void list_contenders(Contest *contest, Rng *rng) {
    for (Bitboard moves = discs_moves(contest->discs); moves;)
        contest->contenders[contest->count++] =
            (Contender){(Move)bitboard_pop(&moves), rng_next(rng)};
    if (!contest->count) contest->contenders[contest->count++].move = OTHELLO_PASS;
}

static void take_lead(Contest *contest, int index, int score) {
    Contender best = contest->contenders[index];
    for (; index > 0; index--) contest->contenders[index] = contest->contenders[index - 1];
    contest->contenders[0] = best;
    contest->score = score;
}

/* If the budget closes on the way, the first contender is still the best of those finished. */
static void search_contenders(Contest *contest, Lookahead *search, int depth) {
    for (int i = 0; i < contest->count; i++) {
        Contender contender = contest->contenders[i];
        Discs next = contender.move == OTHELLO_PASS ? discs_pass(contest->discs)
                                                    : discs_play(contest->discs, contender.move);
        int alpha =
            i ? contest->score - (contender.lot > contest->contenders[0].lot) : -MARGIN_INFINITE;
        if (i && -othello_search(search, next, depth - 1, -alpha - 1, -alpha) <= alpha) continue;
        int score = -othello_search(search, next, depth - 1, -MARGIN_INFINITE, -alpha);
        if (!budget_is_open(&search->budget)) return;
        if (score > alpha) take_lead(contest, i, score);
    }
}

/* The solver takes the first of equal moves, so it is shown the board turned at random. */
static bool solve(const Finisher *finisher, Discs discs, Budget *budget, Rng *rng, Choice *choice) {
    int symmetry = (int)rng_below(rng, SYMMETRY_COUNT),
        empties = bitboard_count(discs_empty(discs));
    Discs turned = {symmetry_turn(symmetry, discs.own), symmetry_turn(symmetry, discs.other)};
    if (finisher->is_unbounded && empties <= finisher->perfect_from) budget->node_limit = INT64_MAX;
    budget->depth = empties;
    budget->review_at = budget->nodes;
    Solution solution;
    if (!solver_solve(finisher->solver, turned, budget, &solution)) return false;
    choice->move = solution.move;
    if (solution.move != OTHELLO_PASS)
        choice->move = (Move)bitboard_first(
            symmetry_turn(symmetry_inverse(symmetry), bitboard_of(solution.move)));
    choice->thought =
        (Thought){SCORE_POINTS, DISC * solution.score, empties, .nodes = budget->nodes};
    return true;
}

static bool is_time_to_solve(const Finisher *finisher, const Budget *budget, int empties) {
    if (!finisher->solver || !budget_is_open(budget)) return false;
    if (empties > finisher->perfect_from)
        return budget->depth < budget->depth_limit && empties <= budget->depth_limit &&
               budget->depth + SOLVER_REACH >= empties;
    return finisher->is_unbounded || budget->depth >= FALLBACK_DEPTH ||
           budget->depth >= budget->depth_limit || budget->depth >= empties;
}

Choice othello_root_choose(Lookahead *search, const Finisher *finisher, Discs discs, Rng *rng) {
    Budget *budget = &search->budget;
    Contest contest = {.discs = discs};
    list_contenders(&contest, rng);
    int depth = 0, empties = bitboard_count(discs_empty(discs));
    /* Were every move to follow a pass, the game would still be over by this depth. */
    while (depth < 2 * empties && budget_deepen(budget)) {
        search_contenders(&contest, search, budget->depth);
        if (budget_is_open(budget)) depth = budget->depth;
        if (!is_time_to_solve(finisher, budget, empties)) continue;
        Choice solved = {0};
        if (solve(finisher, discs, budget, rng, &solved)) return solved;
    }
    return (Choice){
        .move = contest.contenders[0].move,
        .thought = {SCORE_POINTS, margin_reported(contest.score), depth, .nodes = budget->nodes}};
}
