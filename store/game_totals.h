/* How a run's games ended and how long they were: running totals, so that no report has to count.
 */
#pragma once

#include "engine/outcome.h"
#include "store/db.h"

typedef struct {
    int64_t plies;
    int64_t game_number; /* The first of that length. */
} GameLength;

/* `GameTotals totals = {0}` is empty and ready. */
typedef struct {
    int64_t games;
    int64_t endings[TERMINATION_COUNT][RESULT_COUNT];
    GameLength shortest, longest; /* They mean nothing unless there are games. */
    int64_t *games_of_length;     /* From 0 plies to the longest game's. */
    size_t capacity;
} GameTotals;

void game_totals_count(GameTotals *totals, Outcome outcome, GameLength length);
void game_totals_clear(GameTotals *totals);

/* Adds them to the run's, in the transaction that stores the games. There must be some. */
bool game_totals_add(Db *db, int64_t run_id, const GameTotals *totals, Error *err);
/* After games have been removed. It reads all that are left. */
bool game_totals_recount(Db *db, int64_t run_id, Error *err);
bool game_totals_load(Db *db, int64_t run_id, GameTotals *totals, Error *err);
