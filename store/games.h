/* Writes games into their table, and adds them to their run's totals. */
#pragma once

#include "jobs/game_row.h"
#include "jobs/job.h"
#include "store/game_totals.h"
#include "store/marks.h"

/* None of them may be there already. */
bool games_insert(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                  Error *err);

/* The same in steps, for games that have no job. `GameBatch batch = {0}` is empty and ready. */
typedef struct {
    Buffer data; /* Its length is what the games take on the wire. */
    int64_t *values;
    int64_t run_id; /* The same for all its games. */
    GameTotals totals;
    MarkBatch marks;
} GameBatch;

/* Keeps no pointer into its arguments. */
void games_add(GameBatch *batch, int64_t run_id, const char *white, const char *black,
               const GameRow *row);
bool games_send(Db *db, GameBatch *batch, Error *err); /* Leaves it empty. */
void games_free_batch(GameBatch *batch);
