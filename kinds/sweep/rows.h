/* A sweep's rows in the database: the members of its Kind that write them. */
#pragma once

#include "kinds/sweep/sweep.h"

extern const ExportExtras SWEEP_EXPORTS;

bool sweep_create(Db *db, int64_t run_id, const Job *job, Error *err);
bool sweep_store_trial(Db *db, int64_t run_id, const Job *job, int stage,
                       const TrialFigures *figures, Error *err);
bool sweep_tally(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                 Error *err);
bool sweep_recount(Db *db, int64_t run_id, const Job *job, Error *err);
