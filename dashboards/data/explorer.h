/* Walks a run's stored games move by move. */
#pragma once

#include "dashboards/data/documents.h"

enum { EXPLORER_GAMES_READ = 100000, EXPLORER_EXAMPLES = 8, EXPLORER_STARTS = 20 };

/* SCORES stands for "games", "white_wins", "draws", "black_wins" and "white_score", which is from
 * 0 to 1, or null if no game has a result.
 *
 * {"start_position": the position, "moves": ["e4", "c5"],   As the game writes them, passes put in.
 *  "position": after those moves, "look", "board": as in docs/api.md, "mover": "white" or "black",
 *  SCORES,                             Of the games that began so.
 *  "ended": 0,                         How many of them have no further move.
 *  "next": [{"move": "Nf3", SCORES}],  Commonest first.
 *  "examples": [{"game_number", "white", "black", "result", "termination", "plies"}],
 *  "starts": [{"start_position": a position, SCORES}], "start_count": 1,   With no moves; else []
 * and null. "games_read": 100000, "games_stored": 1000000, "exact": false, "note": null, or a
 * sentence to show when it is not exact} It is /api/runs/RUN/explorer, and takes `start_position`
 * (else the run's commonest), `moves` (with spaces between) and `read` (the most games to read
 * where no index helps). */
RunDocument data_explorer;
