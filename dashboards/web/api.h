/* The routes under /api, for any thread. */
#pragma once

#include "dashboards/web/reply.h"

typedef struct Api Api;

/* `db_url` is as for db_open, and must outlive the result. */
Api *api_open(const char *db_url, Error *err);
/* Turns away the requests that wait for the database. */
void api_stop(Api *api);
void api_close(Api *api); /* Accepts NULL. */

Replied api_reply(Api *api, Connection *connection, const char *path);
