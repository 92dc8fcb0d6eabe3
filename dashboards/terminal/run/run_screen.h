/* One run, in three views: a grid of boards, one board, and statistics. */
#pragma once

#include "dashboards/terminal/screen.h"

Screen *run_screen_new(App *app, int64_t run_id);
