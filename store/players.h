/* A run's players, and which build of each engine has played. The first game that is stored pins
 * the build; games of another are then refused. */
#pragma once

#include "jobs/game_row.h"
#include "jobs/job.h"
#include "store/db.h"

bool players_add(Db *db, int64_t run_id, int number, const PlayerSpec *player, Error *err);
bool players_insert(Db *db, int64_t run_id, const Job *job, Error *err);

/* An identity for each of the job's players, with an empty hash where none is pinned. The caller
 * frees. */
Identity *players_load_builds(Db *db, int64_t run_id, const Job *job, Error *err);
/* Pins the builds that these rows are the first to bring. */
bool players_pin_builds(Db *db, int64_t run_id, const GameRow *rows, size_t count, Error *err);
/* After games have been discarded: a player with none left has had no build. */
bool players_forget_unplayed_builds(Db *db, int64_t run_id, Error *err);
/* Lets whichever builds come next take over, and makes any owner of the run start afresh. */
bool players_unpin_builds(Db *db, int64_t run_id, Error *err);

/* Whether `found` may play as that player, given what is pinned; if not, the error says why. */
bool players_check_build(const PlayerSpec *player, const Identity *pinned, const Identity *found,
                         Error *err);
