/* For a command that may be blocked on a pipe or on the server, and has nothing to save: SIGINT,
 * SIGTERM and SIGHUP end it at once, with status 130. */
#pragma once

#include "base/output.h"
#include "store/db.h"

/* At the signal, `db` is abandoned, which rolls its transaction back, and an unfinished `output` is
 * discarded. Either may be NULL. Call it again, with NULL, before freeing them. */
void sudden_end_watch(Db *db, Output *output);
