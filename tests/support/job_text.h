/* Jobs that a test writes out in full. */
#pragma once

#include "jobs/job.h"

/* Reads `text` as a job file; or gives NULL and an error in which the file is called "job". */
Job *job_text_try(const char *text, const JobOverrides *overrides, Error *err);
/* The same, for a job that must be sound. */
Job *job_text_read(const char *text, const JobOverrides *overrides);
/* Fails the test unless the job's JSON, with ' for each ", holds `part` and reads back the same.
 * Frees the job. */
void job_text_expect_take(Job *job, const char *part);
/* Fails the test unless the job is refused as bad input, in words that begin with `start`. */
void job_text_expect_refusal(const char *text, const JobOverrides *overrides, const char *start);
