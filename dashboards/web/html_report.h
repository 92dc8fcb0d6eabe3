/* A run's page as one file that needs no server: its documents, and the site's code that draws
 * them. */
#pragma once

#include "base/output.h"
#include "store/db.h"

/* `db` must not be in a transaction. */
bool html_report_write(Db *db, int64_t run_id, Output *output, Error *err);
