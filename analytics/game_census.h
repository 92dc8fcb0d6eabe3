/* A run's games as a whole: what its running totals say, and what only a pass over them finds. */
#pragma once

#include "engine/outcome.h"
#include "store/db.h"

enum { DIGEST_SIZE = 16 };

typedef struct {
    int64_t games;
    int64_t endings[TERMINATION_COUNT][RESULT_COUNT];

    /* Lengths in plies. They mean nothing unless there are games. */
    double mean_plies;
    double median_plies;
    int64_t shortest_plies;
    int64_t longest_plies;
    int64_t shortest_game; /* The number of the first game of that length. */
    int64_t longest_game;

    bool is_scanned;    /* If not, these two are empty. */
    int64_t duplicates; /* Games with the start and moves of an earlier one. */
    char digest[2 * DIGEST_SIZE + 1];
    int64_t version; /* Of the totals, if the scan is not yet kept with them; else 0. */
} GameCensus;

/* From the totals: it reads no game. `is_scanned` is set if a scan of these games was kept. */
bool game_census_load(Db *db, int64_t run_id, GameCensus *census, Error *err);
/* Adds the digest and the duplicates. Call it within the same snapshot. It reads every game, and
 * holds 16 to 48 bytes for each. */
bool game_census_scan(Db *db, int64_t run_id, GameCensus *census, Error *err);

/* Keeps the scan with the totals, unless the games have changed since the snapshot, which must be
 * over. A role that may not write keeps nothing, and that is no failure. */
void game_census_keep_scan(Db *db, int64_t run_id, const GameCensus *census);

/* Statistics take every game for new evidence. Past one duplicate in twenty, they overstate it. */
static inline bool game_census_repeats_too_much(const GameCensus *census) {
    return census->duplicates * 20 > census->games;
}
