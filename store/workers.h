/* What the view `workers` shows. */
#pragma once

#include "jobs/game_row.h"
#include "store/db.h"

typedef struct json_t json_t;

/* `seen` is an array of {name, host, slots, version}: workers that have just been heard. */
bool workers_note_seen(Db *db, const json_t *seen, Error *err);
/* Counts each game for its worker. */
bool workers_credit(Db *db, const GameRow *rows, size_t count, Error *err);
