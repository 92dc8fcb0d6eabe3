/* A large simulation's figures take a pass over its games, so its broker makes them now and then,
 * and dashboards read what it kept. */
#pragma once

#include "analytics/report.h"

/* In the transaction that stores games, after the totals: makes them again if it is time to. */
bool kept_figures_renew(Db *db, int64_t run_id, Error *err);
/* A kind's `conclude`. */
bool kept_figures_conclude(Db *db, int64_t run_id, const Job *job, Error *err);

/* As simulation_load_figures. In a live report, those that are not running totals may be of fewer
 * games than are stored: `*games_read` says how many. */
json_t *kept_figures_load(Db *db, const Report *report, int64_t *games_read, Error *err);
