/* A trial's samples, kept evenly spread and few however long it lasts. `Series series = {0}` is
 * empty. */
#pragma once

#include "jobs/trial.h"

enum { SERIES_FIRST_STEP_US = 10 * 1000 };

typedef struct {
    TrialSample samples[TRIAL_SAMPLES_MAX];
    size_t count;
    int halvings;
    int64_t peak_rss_bytes; /* Of every sample that was added, kept or not. */
} Series;

/* The sample is the last until another is added, and is kept after that only if it was due. */
void series_add(Series *series, TrialSample sample);
