/* One piece of work on a thread and a connection of its own, so that a long one holds nothing up.
 */
#pragma once

#include "dashboards/terminal/feed.h"

typedef struct Errand Errand;

/* `db_url` is as for db_open, and must outlive it. */
Errand *errand_start_take(const char *db_url, Fetch *fetch, json_t *request, Error *err);
bool errand_is_done(const Errand *errand);
/* Waits for it, and frees it. Returns its document, or NULL and fills `err`. */
json_t *errand_finish(Errand *errand, Error *err);
