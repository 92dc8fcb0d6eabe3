/* The screen that lists every key. */
#pragma once

#include "dashboards/terminal/screen.h"

/* The keys of `subject`, which must outlive it, and then the frame's own. */
Screen *help_screen_new(Screen *subject, const WaysOut *ways_out); /* NULL: a dashboard's. */
bool help_screen_is(const Screen *screen);
