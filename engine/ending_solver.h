/* Exact play to the end, for a game that allows it: see `Rules.solver`. */
#pragma once

#include "engine/players/budget.h"

typedef struct {
    int score;     /* The mover's final margin, when both sides play their best. */
    bool has_move; /* Not if the game is over. */
    Move move;     /* Keeps the score; of several that do, the first of `legal_moves`. */
    int64_t nodes;
} Ending;

/* A line of a problem file: a position, and the scores that it claims for some moves. */
typedef struct {
    Position position;
    int claim_count;
    Move moves[MOVES_MAX];
    int scores[MOVES_MAX];
} EndingProblem;

struct EndingSolver {
    /* The empty squares, or whatever else the work grows with. */
    int (*distance)(const Position *position);
    const char *distance_unit; /* For messages, in the plural. */
    /* For one core, to within a factor of ten or so. */
    double (*likely_seconds)(int distance);
    /* Any thread may call it. The ending depends on the position alone. `budget` may be NULL;
     * false if it runs out, or its pulse says stop. */
    bool (*solve)(const Position *position, Budget *budget, Ending *ending);

    bool (*is_blank)(const char *line); /* Or a comment. */
    /* An error does not say which line it is. */
    bool (*parse_problem)(const char *line, EndingProblem *problem, Error *err);
};
