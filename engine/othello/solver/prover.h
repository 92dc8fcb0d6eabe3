/* The one question that the solver asks of a position, again and again: is its score above this? */
#pragma once

#include "engine/othello/solver/proofs.h"
#include "engine/players/budget.h"

typedef struct {
    ProofTable table;
    Budget *budget; /* Or NULL. */
    int64_t nodes;
    int64_t nodes_paid; /* To the budget. */
    bool is_spent;      /* No answer means anything once this is set. */
} Prover;

/* If the score is above `alpha`, gives a lower bound on it that is too; if not, an upper bound
 * that is not. */
int prover_bound(Prover *prover, Discs discs, int alpha);
/* Charges the budget for the nodes searched so far. */
void prover_pay(Prover *prover);
