/* What each game is. */
#pragma once

#include "kinds/simulation/simulation.h"

/* Kind's `size` and `plan`. */
RunSize simulation_size(const Job *job);
Item simulation_plan(const Job *job, int64_t number);

/* The item's guide, before its first ply. The job's annex must be open. */
Drill simulation_drill(const Job *job, const Item *item);

/* After how many plies a game is analysed, given the drill that has seen it finish. Returns how
 * many there are. */
int simulation_analysed_plies(const Item *item, const Drill *drill, const Game *game,
                              int plies[RECORD_ANALYSES_MAX]);
