/* Plays what a broker leases to it. It needs no database and no copy of a book. */
#pragma once

#include "base/wakeup.h"
#include "protocol/endpoint.h"
#include "protocol/keys.h"
#include "worker/cast.h"

typedef struct {
    const Endpoint *brokers; /* Tried in turn while none answers. */
    size_t broker_count;
    const Key *key; /* Or NULL. */
    const char *name;
    int slots;
    int64_t idle_limit_ms; /* It leaves after so long with nothing to play; -1 for never. */
    Equipment equipment;
    int64_t cache_limit_bytes;
    const char *engine_log; /* A folder for the conversations with engines; or NULL. */
} WorkerConfig;

/* Works until `stop` is raised or it has been idle for long enough; then it sends its finished
 * games and hands back the rest. Fails if a broker refuses it, or if none ever answered. */
bool worker_run(const WorkerConfig *config, Wakeup stop, Error *err);
