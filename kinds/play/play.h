/* The runs that hold people's games. They have results and no plan, so no job can be of this kind.
 */
#pragma once

#include "jobs/kind.h"

extern const Kind PLAY;
