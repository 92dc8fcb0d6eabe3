/* The rows of a run whose games were played elsewhere, those and its pairings apart. All go in one
 * transaction. */
#pragma once

#include "store/db.h"

#define IMPORT_KIND "import"
#define PLAY_KIND "play"

typedef struct {
    const char *name;
    double elo; /* Both NaN for a player without a rating. */
    double elo95;
} ImportedPlayer;

/* `tags` and `job` are JSON objects. */
bool imports_begin(Db *db, const char *kind, const char *name, const char *game, const char *tags,
                   int64_t *run_id, Error *err);
bool imports_add_players(Db *db, int64_t run_id, const ImportedPlayer *players, size_t count,
                         Error *err);
/* The run holds games 1 to `games`. */
bool imports_finish(Db *db, int64_t run_id, int64_t games, const char *job, Error *err);
