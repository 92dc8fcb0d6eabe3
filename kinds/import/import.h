/* Imports: games that were played elsewhere. They have results and no plan, so only `name`, `score`
 * and `report` are set, and no job can be of this kind. */
#pragma once

#include "jobs/kind.h"

extern const Kind IMPORT;
