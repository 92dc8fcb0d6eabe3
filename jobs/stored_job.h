#pragma once

#include "jobs/kind.h"

/* Reads a run's job, with the versions that the run was made with. Refuses one that this program
 * would plan or play differently, since its games must not be mixed with the run's. */
Job *job_from_stored(const char *json, int plan_version, int bots_version, const Kind *const *kinds,
                     Error *err);
