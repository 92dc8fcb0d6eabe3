/* The job that a command's first operand names, as its options change it. */
#pragma once

#include "cli/command.h"
#include "jobs/job.h"

// clang-format off
#define OPTIONS_JOB \
    {"games", "N", "in place of the job's games or rounds, and counted as its games are", 0}, \
    {"seed", "N", "use this seed, in place of the job's", 0}, \
    {"set", "KEY=VALUE", "change any key of the job, such as players.hard.depth=5; may be repeated", 0}
// clang-format on

/* For a command that has OPTIONS_JOB. The caller frees the job. */
Job *job_from_arguments(const Arguments *arguments, Error *err);

/* From OPTIONS_JOB. It borrows the arguments' text, and must be cleared. */
JobOverrides job_overrides_read(const Arguments *arguments);
void job_overrides_clear(JobOverrides *overrides);
