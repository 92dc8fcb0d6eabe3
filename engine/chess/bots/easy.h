/* The bot `easy`. */
#pragma once

#include "engine/players/reflex.h"

/* With probability 0.7 a random capture, if there is one; else with 0.5 a random check, if there
 * is one; else any legal move. */
Move chess_easy_move(const Game *game, Rng *rng);
