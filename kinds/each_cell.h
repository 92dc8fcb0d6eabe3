/* The plan of a kind whose `games` are for each cell. A round is one game of every cell, so a run
 * cut short is balanced, and a longer run begins with the games of a shorter one. */
#pragma once

#include "jobs/kind.h"

/* Kind's `round_games`: any number will do. */
int64_t each_cell_round_games(const Job *job, int64_t games);
RunSize each_cell_size(const Job *job, int cells);
/* Both colours are the job's first player, and there is no analyst. */
Item each_cell_item(int64_t number, int cells);
