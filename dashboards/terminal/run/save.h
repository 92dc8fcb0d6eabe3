/* Saving a run's JSON export from the dashboard. */
#pragma once

#include "dashboards/terminal/app.h"

/* Writes run-ID.json in the working folder, or run-ID-2.json and so on if that is taken, while the
 * screen goes on. A notice then tells where it is, or what went wrong. */
void save_export(App *app, int64_t run_id);
