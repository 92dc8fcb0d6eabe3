/* Stored runs, as anyone may read them. */
#pragma once

#include "store/db.h"

typedef enum {
    RUN_QUEUED,
    RUN_RUNNING,
    RUN_PAUSED,
    RUN_FINISHED,
    RUN_CANCELLED,
    RUN_FAILED,
    RUN_STATE_COUNT
} RunState;

extern const char *const RUN_STATE_NAMES[RUN_STATE_COUNT + 1];

/* Owns its strings, none of which is NULL. */
typedef struct {
    int64_t id;
    char *name;
    char *kind;
    char *game;
    RunState state;
    bool abandoned; /* It was being played, and its owner has gone without a word. */
    char *message;  /* Why it failed, or what it is waiting for; else "". */
    bool has_plan;  /* If not, its games came from outside, and it has no seed. */
    int64_t seed;
    int64_t games_planned;
    int64_t games_stored;
    int64_t analyses_planned; /* Its items that are not games. */
    int64_t analyses_stored;
    bool is_ceiling;     /* It has an undecided SPRT, which may end it before `games_planned`. */
    char *sprt_decision; /* "H0", "H1" or "". */
    char *job;           /* For job_from_json. */
} Run;

static inline int64_t run_items_stored(const Run *run) {
    return run->analyses_stored + run->games_stored;
}

/* `reference` is an id, a name (the newest run of that name) or `last`, which passes over runs of
 * people's games if there is any other. */
bool run_find(Db *db, const char *reference, Run *run, Error *err);
bool run_load(Db *db, int64_t id, Run *run, Error *err);
/* Fails, saying why, if no game can be played for it. */
bool run_check_plan(const Run *run, Error *err);
void run_clear(Run *run); /* Accepts one that is all zero. */
