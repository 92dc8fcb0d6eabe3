/* HTTP responses. Each has the headers that keep a browser from running or sharing what it holds.
 */
#pragma once

#include "dashboards/web/download.h"
#include "dashboards/web/site.h"

#include <microhttpd.h>

typedef struct MHD_Connection Connection;
typedef enum MHD_Result Replied;

Replied reply_take_answer(Connection *connection, Answer answer);
Replied reply_take_download(Connection *connection, Download *download);
Replied reply_file(Connection *connection, const SiteFile *file);
/* Sets a cookie, and sends the browser on to the same page without its query. */
Replied reply_cookie(Connection *connection, const char *name, const char *value);
