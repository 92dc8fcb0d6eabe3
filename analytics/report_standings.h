/* The parts of a report that say who is stronger, from the run's running totals. */
#pragma once

#include "analytics/report.h"

/* Fills in `standings`, `pairings` and `crosstable`, and adds their sections. */
bool report_add_standings(Db *db, int64_t run_id, Report *report, Error *err);

/* Fills in `standings` and `pairings` alone. */
bool report_list_standings(Db *db, int64_t run_id, Report *report, Error *err);
extern const ReportColumn REPORT_UNRATED_STANDINGS[];
