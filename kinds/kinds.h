#pragma once

#include "jobs/kind.h"

/* Every kind of job, NULL-terminated. The first is the default. */
extern const Kind *const KINDS[];

/* The kind of a stored run, which may be an import; or NULL and an error, for one made by a later
 * version. */
const Kind *kinds_find(const char *name, Error *err);
