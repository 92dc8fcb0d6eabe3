/* A broker's HTTP server: /metrics, /health and /ready. It has a thread of its own and sees only
 * the figures that it is shown, so no client can hold up the broker or change anything. */
#pragma once

#include "base/error.h"
#include "broker/figures.h"

typedef struct Monitor Monitor;

/* `address` is PORT, which means loopback, HOST:PORT or [IPV6]:PORT. Port 0 picks one. */
Monitor *monitor_open(const char *address, Error *err);
void monitor_close(Monitor *monitor); /* Accepts NULL. */

const char *monitor_url(const Monitor *monitor); /* "http://127.0.0.1:9400" */

/* Takes what the figures own. Never waits: they are dropped if the last are being read. */
void monitor_show(Monitor *monitor, const Figures *figures);
