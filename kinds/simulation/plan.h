/* What each game is. Rounds are outermost, and have a game of every cell: so a run cut short is
 * balanced, and a longer run begins with the games of a shorter one. */
#pragma once

#include "kinds/simulation/simulation.h"

/* Kind's `round_games`, `size` and `plan`. */
int64_t simulation_round_games(const Job *job, int64_t games);
RunSize simulation_size(const Job *job);
Item simulation_plan(const Job *job, int64_t number);

/* The item's guide, before its first ply. The job's annex must be open. */
Drill simulation_drill(const Job *job, const Item *item);

/* After how many plies a game is analysed, given the drill that has seen it finish. Returns how
 * many there are. */
int simulation_analysed_plies(const Item *item, const Drill *drill, const Game *game,
                              int plies[RECORD_ANALYSES_MAX]);
