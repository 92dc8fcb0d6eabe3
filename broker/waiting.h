/* Why a run is not being played, in words for `status`. */
#pragma once

#include "broker/served_run.h"

typedef struct {
    char *reason;     /* "" if it is not waiting. The caller frees. */
    bool is_stranded; /* There are workers, and none of them can play its next item. */
} Waiting;

Waiting waiting_explain(const Scheduler *scheduler, const ServedRun *run, bool has_workers);
