#include "engine/players/budget.h"

#include "base/bounds.h"
#include "base/time.h"

enum {
    REVIEW_NODES = 512, /* About a tenth of a millisecond. */
    MOVES_AHEAD = 25,   /* The clock is shared among so many moves, if more time is to come. */
    SUDDEN_DEATH_MOVES_AHEAD = 45,
    RESERVE_US = 50000, /* Left on the clock for when the machine is busy with something else. */
    MOVETIME_RESERVE_US = 3000,
};

static Allowance share_of_clock(const Clock *clock) {
    int64_t usable_us = clock->remaining_us - min_of(RESERVE_US, clock->remaining_us * 3 / 4);
    int64_t moves = clock->increment_us ? MOVES_AHEAD : SUDDEN_DEATH_MOVES_AHEAD;
    if (clock->moves_to_go) moves = min_of(clock->moves_to_go + 1, MOVES_AHEAD);
    /* Spending less than the increment lets a low clock recover. */
    int64_t share_us = usable_us / moves + clock->increment_us / 2;
    /* An iteration takes about as long as all those before it. */
    int64_t most_us = min_of(share_us * 3, usable_us / 2);
    return (Allowance){.deepen_us = 1 + min_of(share_us * 2 / 3, most_us), .most_us = 1 + most_us};
}

Allowance budget_allowance(const Limits *limits, const Clock *clock) {
    Allowance allowance = limits_have_tc(limits) ? share_of_clock(clock) : (Allowance){0};
    if (limits->movetime_ms <= 0) return allowance;
    int64_t move_us = limits->movetime_ms * 1000;
    move_us -= min_of(MOVETIME_RESERVE_US, move_us / 4);
    if (!allowance.most_us) return (Allowance){move_us, move_us};
    return (Allowance){min_of(allowance.deepen_us, move_us), min_of(allowance.most_us, move_us)};
}

Budget budget_begin(const Turn *turn, int default_depth, int depth_max) {
    const Limits *limits = turn->limits;
    Budget budget = {.node_limit = limits->nodes > 0 ? limits->nodes : INT64_MAX,
                     .pulse = turn->pulse};
    int depth = limits->nodes > 0 || limits_are_timed(limits) ? depth_max : default_depth;
    budget.depth_limit = (int)min_of(limits->depth > 0 ? limits->depth : depth, depth_max);
    if (limits_are_timed(limits)) {
        Color mover = turn->game->rules->mover(&turn->game->position);
        budget.allowance = budget_allowance(limits, &turn->clocks[mover]);
        budget.started_us = time_now_us();
    }
    return budget;
}

static bool has_reached(const Budget *budget, int64_t allowed_us) {
    return budget->nodes >= budget->node_limit ||
           (allowed_us && time_now_us() - budget->started_us >= allowed_us);
}

bool budget_deepen(Budget *budget) {
    if (!budget_is_open(budget) || budget->depth >= budget->depth_limit) return false;
    if (budget->depth && has_reached(budget, budget->allowance.deepen_us)) return false;
    budget->depth++;
    budget->review_at = budget->nodes;
    return true;
}

bool budget_review(Budget *budget) {
    if (!budget_is_open(budget)) return false;
    bool exempt = budget->depth <= 1;
    if (!pulse_beat(budget->pulse))
        budget->state = BUDGET_STOPPED;
    else if (!exempt && has_reached(budget, budget->allowance.most_us))
        budget->state = BUDGET_SPENT;
    else
        budget->review_at =
            min_of(budget->nodes + REVIEW_NODES, exempt ? INT64_MAX : budget->node_limit);
    return budget_is_open(budget);
}
