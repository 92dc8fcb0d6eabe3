/* Ratings for a field that may be too large to fit at once, or in groups that never met. */
#pragma once

#include "analytics/pairings.h"
#include "analytics/ratings.h"

enum { CORE_PLAYERS_MAX = 2000 };

/* As ratings_fit, for the field's core: its largest group of players who are linked by games, cut
 * down to the `core_max` or fewer with the most games. Only games within the core count, and the
 * other players have no rating. */
void core_ratings_fit(const Pairings *pairings, size_t core_max, Rating *ratings,
                      size_t player_count);
