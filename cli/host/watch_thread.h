/* The dashboard of --watch, on a thread beside the run that this command plays. */
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct WatchThread WatchThread;

/* Whether there is a terminal for it. Call it before starting any thread. */
bool watch_thread_check(Error *err);
/* For a run that is not played here: shows the dashboard until the user leaves. */
bool watch_thread_visit(const char *db_url, int64_t run_id, Error *err);

/* Ctrl-C in the dashboard then interrupts this process. */
WatchThread *watch_thread_open(const char *db_url, int64_t run_id, Error *err);
/* Whether the user is still in it. If not, passes on what the worker has logged. Accepts NULL. */
bool watch_thread_tend(WatchThread *watch);

typedef enum { WATCH_CLOSE_AT_ONCE, WATCH_CLOSE_WHEN_LEFT } WatchThreadClosing;
void watch_thread_close(WatchThread *watch, WatchThreadClosing closing); /* Accepts NULL. */
