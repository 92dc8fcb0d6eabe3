/* Documents that another thread fetches and keeps fresh, so that no key waits for the database. */
#pragma once

#include "store/db.h"

#include <jansson.h>

typedef struct Fetcher Fetcher;
typedef struct Feed Feed;

/* Runs on a fetching thread, so it may touch nothing but its arguments. Returns a new reference, or
 * NULL and fills `err`. */
typedef json_t *Fetch(Db *db, const json_t *request, Error *err);

/* Slow feeds, such as a whole report, have a thread and a connection of their own. */
typedef enum { LANE_QUICK, LANE_SLOW, LANE_COUNT } Lane;

/* Fetches nothing until it is asked. Then it does so again every `every_ms` (0: only after a
 * failure) for as long as feed_document keeps being called, and less often if fetching is costly.
 */
Feed *feed_open(Fetcher *fetcher, Lane lane, Fetch *fetch, int64_t every_ms);
void feed_close(Feed *feed); /* Accepts NULL, and does not wait. */

/* Fetches at once, unless `request` equals the last one. The old document stays until then. */
void feed_ask_take(Feed *feed, json_t *request);

/* The newest document, or NULL before the first. It changes only between calls into a screen, just
 * before `tick`; json_incref keeps it longer. */
json_t *feed_document(Feed *feed);
/* Rises with each new document. */
int64_t feed_version(const Feed *feed);
/* Why the last fetch failed, or NULL. A lost database does not count: the frame tells of that. */
const char *feed_error(const Feed *feed);
