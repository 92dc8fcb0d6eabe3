/* Stores the course of each of a simulation's games. */
#pragma once

#include "jobs/kind.h"

bool course_rows_insert(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                        Error *err);
