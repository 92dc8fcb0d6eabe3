/* A worker's copies of shipped engines. `files/` has each file under its hash, and `engines/` a
 * folder of links for each engine. Both appear whole or not at all, so workers may share a cache.
 */
#pragma once

#include "jobs/job.h"
#include "worker/cache_room.h"
#include "worker/courier.h"

typedef struct Cache Cache;

/* Where the cache is unless the user says: an absolute path, for the caller to free. */
char *cache_folder(const char *chosen);

/* Borrows both. Nothing is made until it is needed. */
Cache *cache_new(const char *folder, int64_t limit_bytes, Courier *courier);
void cache_free(Cache *cache); /* Accepts NULL. */

/* From any slot: makes sure that the engine's files are where shipment_locate said, fetching those
 * that are missing or damaged. They are hashed once for each run. `hold` then keeps them there, and
 * unused engines make room. */
PlayerStatus cache_obtain(Cache *cache, RunToken run, const EngineSpec *engine, CacheHold *hold,
                          Pulse *pulse, Error *err);
/* From any slot: fetches and opens the job's annex, unless that is done or it has none. It is held
 * with the job, and not on disk. */
PlayerStatus cache_obtain_annex(Cache *cache, RunToken run, Job *job, Pulse *pulse, Error *err);
