/* A run as `run` and `submit` are asked for it: read and checked, but not yet stored. */
#pragma once

#include "cli/job_arguments.h"
#include "store/run_orders.h"

// clang-format off
#define OPTION_TAG {"tag", "KEY=VALUE", "a label to find the run by in SQL; may be repeated", 0}
#define OPTIONS_NEW_RUN OPTIONS_JOB, OPTION_TAG
// clang-format on

typedef struct {
    Job *job;
    Book *book;
    char *tags;
} RunDraft;

/* Each --tag, as one JSON object for the caller to free; NULL on a mistake. */
char *draft_read_tags(const Arguments *arguments, Error *err);

/* Clear the draft whether or not this succeeds. */
bool draft_read(const Arguments *arguments, RunDraft *draft, Error *err);
/* The same, for a copy of a job that comes from no file. The arguments give only tags. */
bool draft_copy(const Job *job, const Arguments *arguments, RunDraft *draft, Error *err);
void draft_clear(RunDraft *draft);

/* Stores the run and says so. */
bool draft_store(const RunDraft *draft, Db *db, Venue venue, int priority, int64_t *run_id,
                 Error *err);
