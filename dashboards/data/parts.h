/* What several documents share. Each is read within the caller's snapshot, and is a new reference;
 * those that take `err` give NULL after a failure. */
#pragma once

#include "analytics/report.h"
#include "dashboards/data/subject.h"

/* A run as the list has it. */
json_t *part_run(Db *db, const Run *run, Error *err);
json_t *part_pace(const Subject *subject, Error *err);
/* A report's `sections` and `headline`. */
json_t *part_sections(const Report *report);
json_t *part_headline(const Report *report);
json_t *part_run_workers(const Subject *subject, Error *err);
json_t *part_games_in_play(const Subject *subject, Error *err);
json_t *part_finding_count(const Subject *subject, Error *err);
