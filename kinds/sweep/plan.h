/* Which cell each game is in. Repeats are outermost, then worker counts, then settings: so a
 * machine that drifts slows every point alike, and more repeats are a continuation. */
#pragma once

#include "kinds/sweep/sweep.h"

/* Kind's `size`, `plan`, `trial` and `extend`. Stage n is cell n + 1. */
RunSize sweep_size(const Job *job);
Item sweep_plan(const Job *job, int64_t number);
TrialTerms sweep_trial(const Job *job, int stage);
bool sweep_extend(Job *job, int64_t more, Error *err);
