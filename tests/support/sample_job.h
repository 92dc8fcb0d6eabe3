/* A small tournament for tests that need a job and real records. */
#pragma once

#include "jobs/kind.h"
#include "store/run_orders.h"

/* Ten games of `random` against itself, from random openings, six plies each. */
#define SAMPLE_JOB                                                                                 \
    "{\"name\": \"sample\", \"seed\": 1, \"games\": 10, \"players\": [\"random\", \"random\"], "   \
    "\"adjudication\": {\"max_plies\": 6}}"

Job *sample_job(void);
/* Stores it as a new run, and returns the run's id. */
int64_t sample_run(Db *db, Venue venue);
/* Plays one of its games. The record is valid until the next call. */
Record sample_record(int64_t item);
