/* Sweeps: one tournament, played and measured at each worker count and concurrency. A point is one
 * such pair, and a cell is one repeat of a point: a stage, and a trial. */
#pragma once

#include "kinds/tournament/tournament.h"

extern const Kind SWEEP;

enum {
    SWEEP_SETTINGS_MAX = 32,
    SWEEP_SETTING_SIZE = 16,
    SWEEP_WORKER_COUNTS_MAX = 16,
    SWEEP_WORKERS_MAX = 10 * 1000,
    SWEEP_REPEATS_MAX = 100,
};

/* It holds no pointer of its own, so the tournament's functions read it and free it. */
typedef struct {
    Tournament tournament;
    char settings[SWEEP_SETTINGS_MAX][SWEEP_SETTING_SIZE]; /* Of concurrency, as written. */
    int setting_count;
    int workers[SWEEP_WORKER_COUNTS_MAX]; /* A lone 0 for all that are connected. */
    int workers_count;
    int repeats;
} Sweep;

static inline const Sweep *sweep_of(const Job *job) { return (const Sweep *)job->settings; }

static inline int sweep_point_count(const Sweep *sweep) {
    return sweep->setting_count * sweep->workers_count;
}
