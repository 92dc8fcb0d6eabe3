/* What one pass over all the games of a run finds. */
#pragma once

#include "engine/outcome.h"
#include "store/db.h"

enum { DIGEST_SIZE = 16 };

typedef struct {
    int64_t games;
    int64_t duplicates; /* Games with the start and moves of an earlier one. */
    char digest[2 * DIGEST_SIZE + 1];
    int64_t endings[TERMINATION_COUNT][RESULT_COUNT];

    /* Lengths in plies. They mean nothing unless there are games. */
    double mean_plies;
    double median_plies;
    int64_t shortest_plies;
    int64_t longest_plies;
    int64_t shortest_game; /* The number of the first game of that length. */
    int64_t longest_game;
} Census;

/* Call it within a snapshot. It holds 8 bytes for each game, and twice that while sorting them. */
bool census_take(Db *db, int64_t run_id, Census *census, Error *err);

/* Statistics take every game for new evidence. Past one duplicate in twenty, they overstate it. */
static inline bool census_repeats_too_much(const Census *census) {
    return census->duplicates * 20 > census->games;
}
