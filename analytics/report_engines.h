/* The parts of a report that say which engines played, and how players failed. */
#pragma once

#include "analytics/report.h"

/* Adds `engines` and `faults` to the document, and a section for each that is not empty. */
bool report_add_engines(Db *db, int64_t run_id, Report *report, Error *err);
