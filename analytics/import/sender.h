/* Sends batches of games from a thread, so that the server stores one while the next is read. */
#pragma once

#include "store/games.h"

#include <pthread.h>

/* `Sender sender = {.db = db}` is ready. From a start to the next wait, the thread has `db`. */
typedef struct {
    Db *db;
    GameBatch batch;
    pthread_t thread;
    bool busy, failed;
    Error err;
} Sender;

/* Waits for the batch before, then takes the games of `batch` and leaves it empty. */
bool sender_start(Sender *sender, GameBatch *batch, Error *err);
/* Whether all have been stored. */
bool sender_wait(Sender *sender, Error *err);
/* Waits too. */
void sender_clear(Sender *sender);
