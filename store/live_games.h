/* What the views `live_games` and `live_runs` are made from. */
#pragma once

#include "store/claim.h"

typedef struct json_t json_t;

typedef struct {
    int64_t in_play;
    json_t *games; /* An array: for some of them, an object with the columns of `live_games`. */
} LiveGames;

/* Replaces what was last written of the run. Does nothing for a claim that has ended. */
bool live_games_write(Db *db, Claim claim, const LiveGames *live, Error *err);
