/* Compares the analyses on either side of each move of a run's trees. */
#pragma once

#include "kinds/validation/ledger.h"

/* Adds each `blunder` and `uncovered_reply`. */
void blunders_find(Ledger *ledger);
