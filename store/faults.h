#pragma once

#include "jobs/game_row.h"
#include "jobs/job.h"
#include "store/db.h"

/* Stores the faults of games that have just been inserted. */
bool faults_insert(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                   Error *err);
