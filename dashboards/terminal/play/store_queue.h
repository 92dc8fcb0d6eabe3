/* Finished games on their way to the database, one at a time on a thread of their own. Each keeps
 * its saved file until it has arrived, so an outage or a kill only puts it off. */
#pragma once

#include "dashboards/terminal/play/saves.h"
#include "kinds/play/record.h"

typedef struct StoreQueue StoreQueue;

/* Both arguments must outlive it. `db_url` is as for db_open. */
StoreQueue *store_queue_open(const char *db_url, Saves *saves);
/* Waits for those that have not failed yet, and logs what became of each. Accepts NULL. */
void store_queue_close(StoreQueue *queue);

/* Copies the game, and takes over its `number`, which the caller holds; or 0 if it has no file. */
void store_queue_add(StoreQueue *queue, const Sitting *sitting, int number);
/* Collects an answer, and starts what is due. It never waits. */
void store_queue_tick(StoreQueue *queue, int64_t now_ms);

typedef struct {
    bool is_stored;
    PlayReceipt receipt;
    char *failure; /* Why it is not stored; NULL before the first answer. */
} StoreStatus;

/* Of the game with that id; NULL if it was never added. Valid until the queue next changes. */
const StoreStatus *store_queue_status(const StoreQueue *queue, uint64_t id);
