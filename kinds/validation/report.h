/* A validation's results: Kind's `score`, `report` and `verdict`. */
#pragma once

#include "jobs/kind.h"

/* `2 errors, 14 warnings`. */
bool validation_score(Db *db, int64_t run_id, Buffer *out, Error *err);
bool validation_report(Db *db, int64_t run_id, Report *report, Error *err);
bool validation_verdict(Db *db, int64_t run_id, Error *err);
