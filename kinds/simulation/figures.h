/* The lists of a simulation's report, as they come from the database. */
#pragma once

#include "store/db.h"

#include <jansson.h>

/* An object of arrays of rows: `modes`, `cells`, `coverage` and the rest. Call it within a
 * snapshot. NULL if it fails. */
json_t *simulation_load_figures(Db *db, int64_t run_id, Error *err);
/* Brings `modes`, and the counts, rates and scores of `cells`, up to date in figures that were
 * loaded earlier. It reads no game. */
bool simulation_refresh_totals(Db *db, int64_t run_id, json_t *figures, Error *err);
