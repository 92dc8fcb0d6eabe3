/* The players that one slot keeps open from game to game. */
#pragma once

#include "engine/players/player.h"

enum { LINEUP_SEATS = 8 }; /* A further player takes the seat of the one that has waited longest. */

typedef struct Lineup Lineup;

/* `pulse` beats whenever an engine is awaited, and must outlive the lineup. */
Lineup *lineup_new(Pulse *pulse);
void lineup_free(Lineup *lineup); /* Accepts NULL. */

/* A player for each colour: two different ones, even if they are alike. They belong to the lineup
 * and last until the next call. It keeps no pointer into `specs`. */
void lineup_seat(Lineup *lineup, const Rules *rules, const PlayerSpec *const specs[COLOR_COUNT],
                 Player *players[COLOR_COUNT]);
/* One more, which may be one of those two; they last through this call. */
Player *lineup_seat_third(Lineup *lineup, const Rules *rules, const PlayerSpec *spec);
/* Closes every player. */
void lineup_clear(Lineup *lineup);
