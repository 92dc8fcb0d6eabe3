#pragma once

#include "jobs/job.h"

/* The job as a YAML file that plays the same games from any folder. A seed that was drawn is left
 * out. The caller frees it; or NULL and an error. */
char *job_to_yaml(const Job *job, Error *err);
