/* Runs trials, one at a time among all of a broker's runs: it chooses the next and its workers,
 * keeps other work from those, and tries again after a fault. It is a part of the desk. */
#pragma once

#include "broker/attempt.h"

enum {
    /* Before a run's first trial, for the rest of the workers that were started together. */
    RIG_GATHER_MS = 2 * HEARTBEAT_MS,
    /* How long a run that is played on all workers waits for one that has gone to be replaced. */
    RIG_REPLACE_MS = 2 * SILENCE_MS,
};

typedef struct Rig Rig;

/* Borrows what they point to. */
Rig *rig_new(Outlet *outlet, Workforce workforce, Scheduler *scheduler, const Roster *roster);
void rig_free(Rig *rig); /* Accepts NULL. */

/* The attempt in progress, if it has that token; else NULL. */
Attempt *rig_attempt(const Rig *rig, RunToken token);
/* The run that an attempt's token stands for; any other token is given back. */
RunToken rig_run_of(const Rig *rig, RunToken token);

/* In place of scheduler_hello, which it calls without what the worker holds of an attempt. */
void rig_hello(Rig *rig, const Peer *peer, const Hello *hello, int64_t now_ms);

/* After scheduler_tick. No trial begins while leasing is held; one that has begun needs no database
 * and goes on. */
void rig_tick(Rig *rig, ServedRun *runs, Leasing leasing, int64_t now_ms);
