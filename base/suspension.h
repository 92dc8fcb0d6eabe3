/* Tells whether this process has been held still: by Ctrl-Z or SIGSTOP, or frozen with its control
 * group or virtual machine. */
#pragma once

#include <stdint.h>

/* Call it before starting any thread: it blocks SIGCONT, so that whichever thread first asks after
 * a stop finds the signal waiting. */
void suspension_watch(void);

/* Rises with each suspension. A freeze sends no signal and shows only as a gap between calls, so
 * some thread must call this at least every second. */
uint64_t suspension_count(void);
