/* Asks a player about one position, apart from any game. */
#pragma once

#include "engine/players/player.h"

/* The player starts afresh, so that the answer does not depend on what it was asked before. After a
 * fault an engine is asked again in a new process; after a second it is unable. */
PlayerStatus analyst_ask(Player *player, const PlayerSpec *spec, const Game *game, Pulse *pulse,
                         Choice *choice, Error *err);
