/* The players that one slot keeps open from game to game. */
#pragma once

#include "engine/players/player.h"

typedef struct Lineup Lineup;

Lineup *lineup_new(void);
void lineup_free(Lineup *lineup); /* Accepts NULL. */

/* A player for each colour: two different ones, even if they are alike. They belong to the lineup
 * and last until the next call. */
void lineup_seat(Lineup *lineup, const PlayerSpec *const specs[COLOR_COUNT],
                 Player *players[COLOR_COUNT]);
