/* Finished games on their way to the database, one at a time on a thread of their own. Each keeps
 * its saved file until it has arrived, so an outage or a kill only puts it off. */
#pragma once

#include "dashboards/terminal/play/saves.h"
#include "kinds/play/record.h"

typedef struct Postbag Postbag;

/* Both arguments must outlive it. `db_url` is as for db_open. */
Postbag *postbag_open(const char *db_url, Saves *saves);
/* Waits for those that have not failed yet, and logs what became of each. Accepts NULL. */
void postbag_close(Postbag *postbag);

/* Copies the game, and takes over its `number`, which the caller holds; or 0 if it has no file. */
void postbag_add(Postbag *postbag, const Sitting *sitting, int number);
/* Collects an answer, and starts what is due. It never waits. */
void postbag_tick(Postbag *postbag, int64_t now_ms);

typedef struct {
    bool is_stored;
    PlayReceipt receipt;
    char *failure; /* Why it is not stored; NULL before the first answer. */
} Delivery;

/* Of the game with that id; NULL if it was never added. Valid until the postbag next changes. */
const Delivery *postbag_delivery(const Postbag *postbag, uint64_t id);
