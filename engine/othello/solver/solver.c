#include "engine/othello/solver/solver.h"

#include "base/memory.h"
#include "engine/othello/flip.h"

struct Solver {
    Budget *budget;
    int64_t nodes;
    bool is_spent;
};

Solver *solver_new(int empties) {
    (void)empties;
    return memory_new(1, sizeof(Solver));
}

void solver_free(Solver *solver) { free(solver); }

/* The move that leaves the fewest replies. */
static int fastest(Discs discs, Bitboard moves) {
    int best = bitboard_first(moves), least = SQUARE_COUNT;
    while (moves && bitboard_count(discs_empty(discs)) > 5) {
        int square = bitboard_pop(&moves);
        int replies = bitboard_count(discs_moves(discs_play(discs, square)));
        if (replies < least) least = replies, best = square;
    }
    return best;
}

// NOLINTNEXTLINE(misc-no-recursion)
static int search(Solver *solver, Discs discs, int alpha, int beta, Move *move) {
    if (solver->budget && !budget_spend_node(solver->budget)) solver->is_spent = true;
    if (solver->is_spent) return 0;
    solver->nodes++;
    Bitboard moves = discs_moves(discs);
    if (!moves)
        return discs_moves(discs_pass(discs))
                   ? -search(solver, discs_pass(discs), -beta, -alpha, NULL)
                   : discs_final_score(discs);
    while (moves && alpha < beta) {
        int square = move ? bitboard_first(moves) : fastest(discs, moves);
        moves ^= bitboard_of(square);
        int score = -search(solver, discs_play(discs, square), -beta, -alpha, NULL);
        if (score > alpha && move) *move = (Move)square;
        if (score > alpha) alpha = score;
    }
    return alpha;
}

bool solver_solve(Solver *solver, Discs discs, Budget *budget, Solution *solution) {
    *solver = (Solver){.budget = budget};
    solution->move = OTHELLO_PASS;
    solution->score = search(solver, discs, -SQUARE_COUNT - 1, SQUARE_COUNT + 1, &solution->move);
    solution->nodes = solver->nodes;
    return !solver->is_spent;
}
