/* The terminal dashboard: the list of runs, and the screens that it leads to. */
#pragma once

#include "dashboards/terminal/app.h"

/* As app_open, with the list of runs, and on top of it `run_id` unless that is 0. */
App *dashboard_open(const char *db_url, int fd, int64_t run_id, Error *err);
/* Shows it until the user leaves. Fails if it is interrupted. */
bool dashboard_show(const char *db_url, int fd, int64_t run_id, Error *err);
