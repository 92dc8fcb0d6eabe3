/* Ends a run before its planned size, when its kind says that it has seen enough. */
#pragma once

#include "store/claim.h"

/* The last step of a transaction that stores games. If the kind ends the run, this drops the games
 * after its last item, makes that its size, finishes it, and changes `run` to match. */
bool early_end_apply(Db *db, int64_t run_id, const Job *job, ClaimedRun *run, Error *err);
