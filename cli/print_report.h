/* Prints a run's report, for every command that ends with one. */
#pragma once

#include "store/db.h"

typedef enum { REPORT_TEXT, REPORT_JSON } ReportForm;

/* To standard output. `db` must not be in a transaction. */
bool report_print(Db *db, int64_t run_id, ReportForm form, Error *err);
