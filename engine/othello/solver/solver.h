/* Plays an ending out exactly. */
#pragma once

#include "engine/othello/discs.h"
#include "engine/players/budget.h"

typedef struct Solver Solver; /* Its table. One thread uses it at a time. */

/* The table is sized for positions with up to so many empty squares; more only take longer. */
Solver *solver_new(int empties);
void solver_free(Solver *solver); /* Accepts NULL. */

typedef struct {
    int score; /* The mover's margin in discs, the empty squares going to the winner. */
    Move move; /* The lowest square that keeps it; OTHELLO_PASS if there is no move to make. */
    int64_t nodes;
} Solution;

/* The score and the move depend on `discs` alone, however the search is tuned; the nodes also on
 * the table's size, but not on the processor or on what was solved before. Allocates nothing. Nodes
 * are spent from `budget`, unless that is NULL, in batches; false if it runs out.
 * Where a bot has a node limit, a change in the nodes can therefore change its move. */
bool solver_solve(Solver *solver, Discs discs, Budget *budget, Solution *solution);
