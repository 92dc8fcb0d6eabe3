/* A sweep's part of the report: the `report` of its Kind. */
#pragma once

#include "jobs/kind.h"

bool sweep_report(Db *db, int64_t run_id, Report *report, Error *err);
