/* How a run's Elo and LLR moved as its games came, in the order of their numbers. */
#pragma once

#include "dashboards/data/documents.h"

enum { HISTORY_POINTS_MAX = 120, HISTORY_PLAYERS_MAX = 12 };

/* {"games": [2, 4, ...],       How many games each point takes in; the last is all that are stored.
 *  "elo": [{"player": "dev",   Strongest first. A match has one series: the first player's lead.
 *           "opponent": "base" or null,
 *           "elo": [...], "low": [...], "high": [...]}],   As long as `games`; null where unknown.
 *  "players": 2,               How many there are, of which `elo` may show only the strongest.
 *  "sprt": null or {"games": [...], "llr": [...], "lower": -2.94, "upper": 2.94,
 *                   "decision": "H0", "H1" or null},
 *  "note": null or a sentence on what is left out}
 * `games` and `elo` are empty for a run that has no pairings or no games yet.
 * It is /api/runs/RUN/history, and takes no parameters. */
RunDocument data_history;
