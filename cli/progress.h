/* Shows how a run is going, on standard error: a bar on a terminal, else a line now and then. */
#pragma once

#include "store/run.h"

enum { PROGRESS_EVERY_MS = 200, PROGRESS_SAMPLES = 30 };

/* `Progress progress = {0}` is ready. */
typedef struct {
    struct {
        int64_t time_ms;
        int64_t games;
    } samples[PROGRESS_SAMPLES]; /* The newest last. The rate is taken over all of them. */
    int sample_count;
    bool to_ceiling; /* The work may end before its total. */
    int64_t line_ms;
    int64_t message_ms; /* Since when the run has had a message; INT64_MAX once it is shown. */
} Progress;

/* Loads the run afresh into `run`, which is cleared first, and shows it. It reconnects first if
 * need be. */
bool progress_refresh(Progress *progress, Db *db, int64_t run_id, Run *run, Error *err);
/* For other work on games. `total` is 0 if it is not known. It may be called as often as suits. */
void progress_count(Progress *progress, int64_t done, int64_t total);
/* Takes the bar away. */
void progress_end(void);

/* For a run that is not being played: true if it is finished, else an error that says what next. */
bool progress_verdict(Db *db, const Run *run, Error *err);
