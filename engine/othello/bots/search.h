/* The principal-variation search of everything below the root. */
#pragma once

#include "engine/othello/bots/patterns.h"
#include "engine/players/budget.h"

/* Sixty moves, and a pass between any two. */
enum { LOOKAHEAD_DEPTH_MAX = 120 };

typedef enum { JUDGE_DISCS, JUDGE_BASIC, JUDGE_FULL, JUDGE_PATTERNS } Judge;

/* What an earlier visit found. */
typedef struct {
    uint64_t key;
    int16_t lower, upper;
    uint16_t turn; /* An entry of another turn is empty. */
    uint8_t depth;
    uint8_t move;
} Visit;

typedef struct {
    Judge judge;
    Patterns *patterns; /* Only for JUDGE_PATTERNS. */
    Budget budget;
    Visit *visits;
    uint64_t visit_mask; /* A short search keeps to the start of the table, which stays cached. */
    uint16_t turn;
    uint8_t killers[SQUARE_COUNT + 1]; /* The last refutation, by the number of empty squares. */
} Lookahead;

Lookahead othello_lookahead_new(Judge judge);
void othello_lookahead_free(Lookahead *search);
/* Forgets all earlier searches, and readies one on this budget. */
void othello_lookahead_begin(Lookahead *search, Budget budget);

/* The score of `discs` searched `depth` plies on, a pass being one. A score of `alpha` or less, or
 * of `beta` or more, is only a bound; none means anything once the budget has closed. */
int othello_search(Lookahead *search, Discs discs, int depth, int alpha, int beta);
