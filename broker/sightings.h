/* The games in play, on their way from workers' heartbeats to the dashboards. */
#pragma once

#include "broker/roster.h"
#include "broker/served_run.h"
#include "engine/replay.h"
#include "store/live_games.h"

enum { SIGHTINGS_GAMES_MAX = 64 }; /* Shown of one run. */

/* How many games each worker should send: enough in all to fill a run's share twice over. */
int sightings_glimpses_wanted(const Roster *roster);

/* Keeps a copy of what the hello says of its games in play, if it says anything, as yet unchecked.
 */
void sightings_note(const Roster *roster, Peer *peer, const Hello *hello, int64_t now_ms);

/* What the workers last said of the run. Only legal games, from the workers to which they are
 * leased, are shown. The caller owns the result's `games`. */
LiveGames sightings_collect(const Roster *roster, Scheduler *scheduler, const ServedRun *run,
                            Replay *replay, int64_t now_ms);
