/* A sweep in a few words: the cell that is being measured, and the fastest point so far. */
#pragma once

#include "kinds/sweep/sweep.h"

bool sweep_score(Db *db, int64_t run_id, Buffer *out, Error *err);
