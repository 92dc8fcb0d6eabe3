/* A what-if's running totals. The view `whatif_moves` makes scores and margins of them. */
#pragma once

#include "kinds/whatif/whatif.h"

extern const ExportExtras WHATIF_EXPORTS;

bool whatif_create(Db *db, int64_t run_id, const Job *job, Error *err);
bool whatif_tally(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                  Error *err);
bool whatif_recount(Db *db, int64_t run_id, const Job *job, Error *err);
