/* The section `sweep` of a report's document: see docs/sweeps.md. */
#pragma once

#include "store/db.h"

#include <jansson.h>

/* A new object; or NULL and an error. */
json_t *sweep_figures(Db *db, int64_t run_id, Error *err);
