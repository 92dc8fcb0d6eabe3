/* Kind's `findings` and `count_findings`. */
#pragma once

#include "jobs/kind.h"

json_t *validation_findings(Db *db, int64_t run_id, const FindingsWanted *wanted, Error *err);

bool validation_count_findings(Db *db, int64_t run_id, int64_t *count, Error *err);
