/* A job's trees as a validation sees them: each merged with its defenses, and with a number for
 * every distinct position and every distinct leaf. Stored runs depend on that numbering. */
#pragma once

#include "jobs/forest.h"

enum { LEAF_NONE = -1 };

/* A move of a tree or of one of its defenses. */
typedef struct {
    Move move;
    int32_t to; /* A spot. */
    /* Its share of the responses in the main tree, or failing that in the first defense to choose
     * it. So a spot's weights may add up to more than 1. */
    double weight;
} Step;

/* A position in one tree. */
typedef struct {
    const Tree *lines; /* The main tree if that has it, else the first defense that does. */
    Place place;       /* In `lines`. */
    int32_t position;  /* The same in every tree. */
    int32_t leaf;      /* Likewise. LEAF_NONE if this tree goes on, or the rules end the game. */
    int step_count;
    Step *steps;
} Spot;

/* Everything counts from 0, in the order of the trees and then of their places. */
typedef struct {
    Spot *spots;
    int32_t *tree_starts; /* Tree n has the spots from tree_starts[n] up to tree_starts[n + 1]. */
    int32_t *position_spots; /* The first spot of each. */
    int32_t *leaf_spots;
    int32_t position_count;
    int32_t leaf_count;
    Step *steps;
} Survey;

/* Borrows the trees, which must be open. A main tree's place n is spot tree_starts[tree] + n. */
void survey_make(Survey *survey, const Forest *forest);
void survey_clear(Survey *survey); /* Accepts one that is all zero. */
