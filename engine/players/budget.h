/* Turns a player's limits and clock into the moment at which an iteratively deepened search stops.
 * The first iteration is exempt from the limits, so there is always a searched move to play. */
#pragma once

#include "engine/players/player.h"

/* How long one move may take; both zero when nothing limits its time. */
typedef struct {
    int64_t deepen_us; /* No iteration starts after this. */
    int64_t most_us;   /* The iteration under way is given up at this. */
} Allowance;

/* `clock` is the mover's. */
Allowance budget_allowance(const Limits *limits, const Clock *clock);

typedef enum {
    BUDGET_OPEN,
    BUDGET_SPENT,   /* Play the best move so far. */
    BUDGET_STOPPED, /* The pulse said so. */
} BudgetState;

typedef struct {
    BudgetState state;
    int64_t nodes;     /* Searched so far. */
    int64_t review_at; /* The node count at which to look at the limits and the pulse again. */
    int depth;         /* Of the iteration under way. */
    int depth_limit;
    int64_t node_limit; /* INT64_MAX if there is none. */
    Allowance allowance;
    int64_t started_us;
    Pulse *pulse;
} Budget;

/* Any limit of the turn's replaces `default_depth`. No iteration goes past `depth_max`. */
Budget budget_begin(const Turn *turn, int default_depth, int depth_max);
/* Whether to search one ply deeper. If so, `depth` says how deep that is. */
bool budget_deepen(Budget *budget);

bool budget_review(Budget *budget); /* For budget_spend_node. */

/* Counts a node that is about to be searched; or returns false, and the search must unwind. */
static inline bool budget_spend_node(Budget *budget) {
    if (budget->nodes >= budget->review_at && !budget_review(budget)) return false;
    budget->nodes++;
    return true;
}

static inline bool budget_is_open(const Budget *budget) { return budget->state == BUDGET_OPEN; }
