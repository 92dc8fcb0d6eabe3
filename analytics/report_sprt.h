/* The part of a report that says where an SPRT stands. */
#pragma once

#include "analytics/report.h"
#include "analytics/sprt.h"

/* Sets the test's terms, `llr`, `lower`, `upper` and `decision`. */
void report_sprt_describe(json_t *row, const Sprt *test, double llr, SprtDecision decision);
/* Shows such a row, with a note on what a decision means. */
void report_sprt_add_section(Report *report, const json_t *row, const Sprt *test,
                             SprtDecision decision);

/* Fills in `sprt` and adds its section, if the run has one. */
bool report_add_sprt(Db *db, int64_t run_id, Report *report, Error *err);
