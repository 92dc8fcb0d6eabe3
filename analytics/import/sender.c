#include "analytics/import/sender.h"

#include "base/thread.h"

static void *send_batch(void *argument) {
    Sender *sender = argument;
    sender->failed = !games_send(sender->db, &sender->batch, &sender->err);
    return NULL;
}

bool sender_wait(Sender *sender, Error *err) {
    if (sender->busy) pthread_join(sender->thread, NULL);
    sender->busy = false;
    if (sender->failed) *err = sender->err;
    return !sender->failed;
}

bool sender_start(Sender *sender, GameBatch *batch, Error *err) {
    if (!sender_wait(sender, err)) return false;
    GameBatch empty = sender->batch;
    sender->batch = *batch;
    *batch = empty;
    return sender->busy = thread_start(&sender->thread, "sender", send_batch, sender, err);
}

void sender_clear(Sender *sender) {
    sender_wait(sender, &(Error){0});
    games_free_batch(&sender->batch);
}
