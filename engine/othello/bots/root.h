/* Chooses a move: deepens the search a ply at a time, and hands an ending to the solver. */
#pragma once

#include "engine/othello/bots/search.h"
#include "engine/othello/solver/solver.h"

typedef struct {
    Solver *solver;    /* NULL for a bot that only searches. */
    int perfect_from;  /* With so many empty squares the solver is always tried. */
    bool is_unbounded; /* The turn has no node limit or clock to stop it then. */
} Finisher;

/* The search has been begun, and the game is not over. */
Choice othello_root_choose(Lookahead *search, const Finisher *finisher, Discs discs, Rng *rng);
