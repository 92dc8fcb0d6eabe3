/* The worker process that `run`, `resume` and `extend` start beside their broker. */
#pragma once

#include "protocol/endpoint.h"

#include <stdint.h>
#include <sys/types.h>

typedef struct {
    Endpoint broker;
    int slots;
    const char *engines; /* These two are passed on as options, unless NULL. */
    const char *engine_log;
    pid_t pid;          /* 0 while there is none. */
    int64_t stopped_ms; /* Since when a signal has held it still; or 0. */
    int deaths;         /* Since the run last gained a game. */
    int64_t items_stored;
} OwnWorker;

/* Starts the worker if it is not running: at first, and again if it was killed. Fails if it cannot
 * be kept alive. Call it from the main thread, whose end the worker follows. */
bool own_worker_tend(OwnWorker *worker, int64_t items_stored, Error *err);
/* Lets it send its finished games, and waits for it to leave. */
void own_worker_stop(OwnWorker *worker);
