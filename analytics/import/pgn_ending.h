/* How a game in a PGN file ended, as far as the file says. */
#pragma once

#include "engine/chess/formats/pgn_game.h"

/* `by_rules` is what the rules make of the position after the game's `ply_count` plies. Fails if
 * the file contradicts that, or itself. */
bool pgn_ending_read(const PgnGame *game, int ply_count, Outcome by_rules, Outcome *outcome,
                     Error *err);
