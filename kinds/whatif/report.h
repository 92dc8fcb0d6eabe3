/* A what-if's results. */
#pragma once

#include "jobs/kind.h"

bool whatif_score(Db *db, int64_t run_id, Buffer *out, Error *err);
bool whatif_report(Db *db, int64_t run_id, Report *report, Error *err);
