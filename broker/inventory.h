/* Counts what a scheduler holds, for the metrics. */
#pragma once

#include "broker/served_run.h"

/* Fills in the workers, their slots, the items taken back, and the list of `runs`. */
void inventory_take(const Scheduler *scheduler, const ServedRun *runs, DeskFigures *figures);
