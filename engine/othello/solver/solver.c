#include "engine/othello/solver/solver.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "engine/othello/solver/guess.h"
#include "engine/othello/solver/prover.h"

enum { TABLE_BITS_MIN = 8, TABLE_BITS_MAX = 22 }; /* 16 KB to 256 MB. */

struct Solver {
    ProofTable table;
    void *memory; /* Holds the table, which starts at a cache line. */
};

Solver *solver_new(int empties) {
    const int bits = clamp_to(empties - 3, TABLE_BITS_MIN, TABLE_BITS_MAX);
    char *memory = memory_new(((size_t)1 << bits) + 1, sizeof(ProofPair));
    Solver *solver = memory_new(1, sizeof *solver);
    solver->memory = memory;
    solver->table.pairs = (ProofPair *)(memory + -(uintptr_t)memory % sizeof(ProofPair));
    solver->table.shift = 64 - bits;
    return solver;
}

void solver_free(Solver *solver) {
    if (solver) free(solver->memory);
    free(solver);
}

/* Closes in from a guess. Questions far from the score are cheap, and the table keeps what each
 * one proved for the next. Every score is even. */
static int find_score(Prover *prover, Discs discs) {
    const int depth = clamp_to(bitboard_count(discs_empty(discs)) / 6 * 2, 0, GUESS_DEPTH_MAX);
    int guess = guess_score(discs, depth, &prover->nodes) / (2 * GUESS_DISC) * 2;
    int lower = -SQUARE_COUNT, upper = SQUARE_COUNT;
    while (lower < upper && !prover->is_spent) {
        guess = clamp_to(guess, lower + 2, upper);
        const int score = prover_bound(prover, discs, guess - 1);
        if (score >= guess)
            lower = score, guess = score + 2;
        else
            upper = guess = score;
    }
    return lower;
}

static Move find_move(Prover *prover, Discs discs, int score) {
    for (Bitboard moves = discs_moves(discs); moves && !prover->is_spent;) {
        const int square = bitboard_pop(&moves);
        if (!moves || -prover_bound(prover, discs_play(discs, square), -score) >= score)
            return (Move)square;
    }
    return OTHELLO_PASS;
}

bool solver_solve(Solver *solver, Discs discs, Budget *budget, Solution *solution) {
    solver->table.era++;
    Prover prover = {.table = solver->table, .budget = budget};
    solution->score = find_score(&prover, discs);
    solution->move = find_move(&prover, discs, solution->score);
    solution->nodes = prover.nodes;
    if (budget) prover_pay(&prover);
    return !prover.is_spent;
}
