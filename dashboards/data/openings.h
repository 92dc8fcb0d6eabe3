/* A run's scores by opening: by name where its games have one, else by start position and moves. */
#pragma once

#include "dashboards/data/documents.h"

enum { OPENINGS_SHOWN = 20, OPENINGS_SHOWN_MAX = 200 };

/* {"games": 1000, "count": 500,    All the run's games, and how many openings they have.
 *  "games_finished": 1000, "order": "games",
 *  "first": "dev", "second": "base",   Both null unless the run is a match.
 *  "openings": [{"opening_name": "Sicilian" or null, "eco": "B20" or null,
 *                "opening": "e4 c5",   As in the view `games`: the moves, or else the position.
 *                "start_position": the position, "moves": "e4 c5" or "",   For the explorer.
 *                "game_number": 1,     Its first game, from which the five above are taken.
 *                "games": 2, "white_wins": 1, "draws": 1, "black_wins": 0,
 *                "white_score": 0.75,  From 0 to 1, of the games with a result; or null.
 *                "first_score": 0.25 or null}]}
 * It is /api/runs/RUN/openings, and takes `limit` and `order`: "games" (the commonest first), or
 * the surest lead for "white", "black", or the "first" or "second" player of a match. */
RunDocument data_openings;
