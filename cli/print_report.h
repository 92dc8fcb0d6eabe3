/* Prints a run's report, for every command that ends with one. */
#pragma once

#include "store/db.h"

typedef enum { REPORT_TEXT, REPORT_JSON } ReportForm;

/* To standard output. `db` must not be in a transaction. */
bool report_print(Db *db, int64_t run_id, ReportForm form, Error *err);
/* For a command that is about to fail with its run: prints the report if the run has failed after
 * storing trials, each of which is a whole measurement. */
void report_print_salvage(Db *db, int64_t run_id, ReportForm form);
