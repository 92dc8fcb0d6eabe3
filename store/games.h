/* Writes games into their table. */
#pragma once

#include "jobs/game_row.h"
#include "jobs/job.h"
#include "store/db.h"

/* None of them may be there already. */
bool games_insert(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                  Error *err);
