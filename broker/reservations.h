/* Sets a scheduler's workers aside for a trial. An unknown worker is harmless. */
#pragma once

#include "broker/scheduler.h"

/* Whether the worker is present and has declined none of the run's players. */
bool reservation_suits(Scheduler *scheduler, WorkerId worker, RunToken token);

/* Between these, it is leased nothing more. */
void reservation_make(Scheduler *scheduler, WorkerId worker);
void reservation_end(Scheduler *scheduler, WorkerId worker);
/* Whether it has finished all that it was leased. */
bool reservation_is_clear(Scheduler *scheduler, WorkerId worker);

/* Whether it has been warmed up for the run. Only of one that is present. */
bool reservation_is_warm(Scheduler *scheduler, WorkerId worker, RunToken token);
void reservation_note_warm(Scheduler *scheduler, WorkerId worker, RunToken token);

/* Whether a run of that priority or more has items in play. */
bool reservation_has_rival(const Scheduler *scheduler, int priority);
