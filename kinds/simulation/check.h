#pragma once

#include "jobs/kind.h"

/* Kind's `check`. The guide's draws follow from the seed, so it makes them again, and holds every
 * ply of the record to them. */
bool simulation_check(const Job *job, const Game *game, GameRow *row, Error *err);
