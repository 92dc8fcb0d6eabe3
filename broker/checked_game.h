/* A worker's record, once it has been found legal and to be what its run planned. */
#pragma once

#include "broker/served_run.h"
#include "engine/replay.h"

/* A row that owns its text, on its way to the database. */
typedef struct {
    GameRow row;
    void *storage; /* The one block to free. */
    size_t size;
} CheckedGame;

/* Replays the record and holds it against the plan. If it is refused, `blamed` is the player whose
 * games this worker cannot be trusted with, or EVERY_PLAYER. */
bool checked_game_make(ServedRun *run, const ItemRecord *sent, const char *worker, Replay *replay,
                       CheckedGame *game, int *blamed, Error *err);
