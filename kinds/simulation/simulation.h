/* Simulations: a learner follows a tree against an opponent that keeps to it, or does not. */
#pragma once

#include "engine/trees/drill.h"
#include "jobs/forest.h"
#include "jobs/kind.h"

extern const Kind SIMULATION;

/* One condition. Every cell gets the job's `games`, one in each round. */
typedef struct {
    int tree; /* Index into the forest. */
    OpponentMode mode;
    int defense;        /* MODE_SPECIFIC_DEFENSE: index into the tree's; else -1. */
    double probability; /* MODE_HYBRID: of a deviation at each decision; else 0. */
    Color learner_color;
} Cell;

typedef struct {
    KindSettings base;
    Forest forest;
    const Tree **trees; /* The forest's, with the shipped ones; NULL until the annex is open. */
    json_t *choices;    /* The keys that made the cells, as a stored job has them. */
    Cell *cells;        /* Cell n is cells[n - 1]. */
    int cell_count;
    int learner; /* These four are indexes into the job's players. */
    int opponent;
    int fallback; /* The same as `opponent`, unless the job names one. */
    int analyst;  /* Or SEAT_EMPTY. */
    double off_book;
    bool accepts_transpositions;
    int plies_after_book; /* -1 to play to the end. */
} Simulation;

static inline const Simulation *simulation_of(const Job *job) {
    return (const Simulation *)job->settings;
}

/* Once the annex is open. Indexes into it are indexes into the forest. */
static inline TreeList simulation_trees(const Simulation *simulation) {
    return (TreeList){simulation->trees, simulation->forest.count_with_shipped};
}
