#pragma once

#include "engine/referee.h"
#include "jobs/kind.h"

/* What the referee needs for the item's game between two of the job's players. `guide` may be NULL.
 */
Fixture fixture_of_item(const Job *job, const Item *item, Guide *guide);
