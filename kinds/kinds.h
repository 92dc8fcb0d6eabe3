#pragma once

#include "jobs/kind.h"
#include "store/run.h"

/* Every kind of job, NULL-terminated. The first is the default. */
extern const Kind *const KINDS[];

/* The kind of a stored run, which may be an import; or NULL and an error, for one made by a later
 * version. */
const Kind *kinds_find(const char *name, Error *err);

/* These two give nothing for a kind that only a later version knows. */
bool kinds_add_score(Db *db, const Run *run, Buffer *out, Error *err);
const ExportExtras *kinds_find_exports(const Run *run);

/* As report_load, for a run of any kind. */
Report *kinds_load_report(Db *db, int64_t run_id, Error *err);
