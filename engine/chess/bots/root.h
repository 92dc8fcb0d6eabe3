/* Choosing a move: iterative deepening over the moves of the game's position. */
#pragma once

#include "engine/chess/bots/inquiry.h"
#include "engine/chess/bots/search.h"

/* Searches until `search->budget` ends. Unless that was stopped, the choice is a legal move with
 * its exact score. `inquiry` may be NULL. */
Choice chess_root_choose(Search *search, const Game *game, Rng *rng, const Inquiry *inquiry);
