/* Runs trials, one at a time among all of a broker's runs: it chooses the next and its workers,
 * keeps other work from those, and tries again after a fault. It is a part of the desk. */
#pragma once

#include "broker/attempt.h"

enum {
    /* Before a run's first trial, for the rest of the workers that were started together. */
    TRIAL_GATHER_MS = 2 * HEARTBEAT_MS,
    /* How long a run that is played on all workers waits for one that has gone to be replaced. */
    TRIAL_REPLACE_MS = 2 * SILENCE_MS,
};

typedef struct TrialRunner TrialRunner;

/* Borrows what they point to. */
TrialRunner *trial_runner_new(Outlet *outlet, Workforce workforce, Scheduler *scheduler,
                              const Roster *roster);
void trial_runner_free(TrialRunner *runner); /* Accepts NULL. */

/* The attempt in progress, if it has that token; else NULL. */
Attempt *trial_runner_attempt(const TrialRunner *runner, RunToken token);
/* The run that an attempt's token stands for; any other token is given back. */
RunToken trial_runner_run_of(const TrialRunner *runner, RunToken token);

/* In place of scheduler_hello, which it calls without what the worker holds of an attempt. */
void trial_runner_hello(TrialRunner *runner, const Peer *peer, const Hello *hello, int64_t now_ms);

/* After scheduler_tick. No trial begins while leasing is held; one that has begun needs no database
 * and goes on. */
void trial_runner_tick(TrialRunner *runner, ServedRun *runs, Leasing leasing, int64_t now_ms);
