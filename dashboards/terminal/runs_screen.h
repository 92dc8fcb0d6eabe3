/* The first screen: every run, the newest first. */
#pragma once

#include "dashboards/terminal/screen.h"

/* The cursor starts on `run_id`, if that is among the newest. */
Screen *runs_screen_new(App *app, int64_t run_id);
