/* Has a stored run played by `arbiter resume`, in a process that does not outlive its caller. */
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct Runner Runner;

/* `db_url` is as for db_open. */
Runner *runner_start(const char *db_url, int64_t run_id, Error *err);
/* Does not wait. Once it has ended, `err` says why if it failed, and is otherwise left alone. */
bool runner_has_ended(Runner *runner, Error *err);
/* Pauses the run, and waits for the process to end. Accepts NULL. */
void runner_free(Runner *runner);
