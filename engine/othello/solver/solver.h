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

/* All of the solution depends on `discs` and the table's size alone, not on what was solved before.
 * Allocates nothing. Nodes are spent from `budget`, unless that is NULL; false if it runs out. */
bool solver_solve(Solver *solver, Discs discs, Budget *budget, Solution *solution);
