/* What users ask of runs. Each order is plain SQL and a notification; a broker does the rest. */
#pragma once

#include "jobs/kind.h"
#include "store/run.h"

#define RUNS_CHANNEL "arbiter_runs"

typedef enum { VENUE_HERE, VENUE_QUEUE } Venue;

typedef struct {
    const Job *job;
    const Book *book; /* Or NULL. */
    const char *tags; /* A JSON object. */
    Venue venue;      /* A run for here is paused until it is claimed. */
    int priority;
} NewRun;

/* Stores the run whole, or nothing. */
bool run_create(Db *db, const NewRun *run, int64_t *id, Error *err);

/* Hands a paused or failed run to the standing broker; leaves any other as it is. */
bool run_enqueue(Db *db, int64_t id, Error *err);

/* Whoever is playing the run stops within a moment. These fail on a run that has ended. */
bool run_pause(Db *db, int64_t id, Error *err);
bool run_cancel(Db *db, int64_t id, Error *err);

/* With all its rows, and its book and files if no other run has them. Refuses a run that is being
 * played. */
bool run_delete(Db *db, int64_t id, Error *err);

typedef struct {
    int64_t games;  /* How much the job's `games` rose: 0 if its kind has `extend`. */
    int64_t in_all; /* How many games the run gained: more, if `games` is for each cell. */
} Extension;

/* Raises the job's `games` by `more`, rounded up as its kind says. A finished run becomes paused;
 * one that is being played goes on. A decided SPRT is refused. */
bool run_extend(Db *db, int64_t id, int64_t more, const Kind *const *kinds, Extension *added,
                Error *err);

/* Reads a stored job, refusing one that this program would plan or play differently. */
Job *run_read_job(Db *db, int64_t id, const Kind *const *kinds, Error *err);
/* Whether it is known that another release made the run, and this one cannot play it. */
bool run_is_foreign(Db *db, int64_t id, const Kind *const *kinds);
