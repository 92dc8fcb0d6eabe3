/* A simulation's rows: its cells, the course of each game, and running totals. See Kind. */
#pragma once

#include "jobs/kind.h"

bool simulation_create(Db *db, int64_t run_id, const Job *job, Error *err);
bool simulation_tally(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                      Error *err);
bool simulation_recount(Db *db, int64_t run_id, const Job *job, Error *err);
bool simulation_score(Db *db, int64_t run_id, Buffer *out, Error *err);

extern const ExportExtras SIMULATION_EXPORTS;
