/* The threads behind feeds, as the frame sees them. */
#pragma once

#include "base/wakeup.h"
#include "dashboards/terminal/feed.h"

/* `db_url` is as for db_open. `news` is raised when there is something to deliver. */
Fetcher *fetcher_open(const char *db_url, Wakeup news, Error *err);
/* After its feeds are closed. A thread that is stuck in the database is left to end by itself.
 * Accepts NULL. */
void fetcher_close(Fetcher *fetcher);

/* Hands each feed what has been fetched for it, and orders what is due. */
void fetcher_deliver(Fetcher *fetcher, int64_t now_ms);
/* Why the database could not be reached at the last delivery, or NULL. */
const char *fetcher_outage(const Fetcher *fetcher);
