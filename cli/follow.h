#pragma once

#include "store/db.h"

/* Shows the progress of a run that someone else is playing, until it ends. It outlasts a database
 * that is away for a while. Fails unless the run finishes; `timeout_ms` is -1 for no limit. */
bool follow_run(Db *db, int64_t run_id, int64_t timeout_ms, Error *err);
