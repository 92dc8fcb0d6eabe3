/* The web dashboard's HTTP server. It answers in threads of its own. */
#pragma once

#include "dashboards/web/gate.h"

typedef struct WebServer WebServer;

/* `address` is as for listener_open, and `db_url` as for db_open; that must outlive the server.
 * If `token` is empty, one is made for any address but loopback. */
WebServer *web_server_open(const char *address, const Token *token, const char *db_url, Error *err);
/* Waits for the statements in hand, and cuts downloads short. Accepts NULL. */
void web_server_close(WebServer *server);

/* Where a browser finds it. It holds a token that was made, but never one that was given. */
const char *web_server_link(const WebServer *server);
bool web_server_is_local(const WebServer *server);
