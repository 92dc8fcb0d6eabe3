/* What the bot and the solver make of the position that a review shows. Each has its own thread. */
#pragma once

#include "dashboards/terminal/review/lines.h"
#include "dashboards/terminal/table/mind.h"

/* From so near the end, a game that has a solver is solved without being asked. */
enum { SOLVED_FROM_DISTANCE = 14 };

typedef enum { WISH_NONE, WISH_HINT, WISH_MOVE } Wish;

typedef struct {
    PlayerSpec adviser;
    Mind *bot, *solver;
    Game *game;
    Wish wish; /* What the best move is being sought for. */
    bool is_solving, is_solved, has_hint;
    Ending ending;
    Choice best;
} ReviewAnalysis;

/* It must stay where it is until it is closed. */
void analysis_open(ReviewAnalysis *analysis, const Rules *rules);
void analysis_close(ReviewAnalysis *analysis); /* Accepts one that is all zero. */

/* Whenever another position is shown: drops all that was known or asked. */
void analysis_restart(ReviewAnalysis *analysis, const Lines *lines);
/* False if there is no move to seek. */
bool analysis_ask(ReviewAnalysis *analysis, const Lines *lines, Wish wish);
/* Takes in the answers. Returns the wish that `best` has now come for, if any. */
Wish analysis_collect(ReviewAnalysis *analysis);

/* Each adds a line's text, or nothing. */
void analysis_add_ending(Buffer *out, const ReviewAnalysis *analysis, const Lines *lines);
void analysis_add_hint(Buffer *out, const ReviewAnalysis *analysis, const Lines *lines);
