/* Bots that move without searching. They remember nothing, ignore limits and report no thought. */
#pragma once

#include "engine/players/player.h"

/* Gives a legal move in a game that is not over. */
typedef Move Reflex(const Game *game, Rng *rng);

Player *reflex_open(Reflex *reflex);
/* The bot `random` of any game: a uniformly random legal move. */
Player *reflex_open_random(void);
