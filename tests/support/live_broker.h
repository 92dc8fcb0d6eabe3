/* A real broker that serves a sample run from the test database, with the test speaking for its
 * workers: 1, named "a", and 2, named "b". */
#pragma once

#include "protocol/channel.h"
#include "tests/support/database.h"

enum { LIVE_PATIENCE_MS = 30000 };

typedef struct {
    Endpoint endpoint;    /* On loopback. */
    Channel *channels[3]; /* By worker. */
    RunToken token;       /* Once a worker has joined. */
} LiveBroker;

extern LiveBroker live;

/* `keys` is a folder of keys, or NULL. */
void live_open(const char *keys);
int live_close(void **state); /* A cmocka teardown. */

/* In place of any connection that the worker has. `key` may be NULL. */
void live_connect(WorkerId id, const Key *key);
void live_say_hello(WorkerId id, int slots);
/* Says hello, and returns the lease that follows. */
Range live_join(WorkerId id, int slots);
void live_send_record(WorkerId id, int64_t item, const Record *record);
void live_send_game(WorkerId id, int64_t item);
/* Passes over messages of other types. Valid until the next call. */
const Message *live_await(WorkerId id, MessageType type);

int64_t live_games_stored(void);
