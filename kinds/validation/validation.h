/* Validations: an analyst looks at every position of some trees, games are played out from their
 * leaves, and what is wrong with the trees is listed. */
#pragma once

#include "jobs/kind.h"
#include "kinds/validation/survey.h"

extern const Kind VALIDATION;

typedef enum { SIDES_LEARNER, SIDES_BOTH } ValidationSides;

typedef struct {
    KindSettings base;
    Forest forest;
    int analyst; /* These two index the job's players, or are SEAT_EMPTY. */
    int player;
    int blunder_cp;
    int decided_cp; /* Beyond it a game is won or lost, and a drop in the score means nothing. */
    ValidationSides sides;
    FindingKinds fail_on;
    FindingKinds ignore;
    /* The survey's counts, which the plan needs before a stored job's annex is open. */
    int64_t position_count;
    int64_t leaf_count;
    Survey survey; /* Empty until then. */
} Validation;

static inline const Validation *validation_of(const Job *job) {
    return (const Validation *)job->settings;
}

/* Whether that side's moves and results are the author's concern. */
static inline bool validation_judges(const Validation *validation, const JobTree *tree,
                                     Color color) {
    return validation->sides == SIDES_BOTH || !tree->has_color || tree->color == color;
}
