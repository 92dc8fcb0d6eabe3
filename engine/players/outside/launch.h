/* Starts an engine in a process group of its own, which cannot outlive this program.
 *
 * A guardian joins each group. It waits on a pipe that only this program could write to, and at
 * the end of that pipe kills the group. PR_SET_PDEATHSIG would not do: it follows the thread, and
 * misses the children of a wrapper script. */
#pragma once

#include "base/error.h"
#include "engine/players/engine_spec.h"

#include <sys/types.h>

enum { LAUNCH_FD_COUNT = 3 };

typedef struct {
    pid_t engine; /* Leads the group. */
    pid_t guardian;
} ProcessGroup;

/* `fds` become its standard input, output and error; it inherits no other descriptor, and no
 * blocked or ignored signal. The caller kills the group and reaps both members. */
bool launch(const char *path, const EngineSpec *spec, const int fds[LAUNCH_FD_COUNT],
            ProcessGroup *group, Error *err);
