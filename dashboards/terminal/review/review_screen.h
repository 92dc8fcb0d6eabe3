/* A stored game to step through and branch from. */
#pragma once

#include "dashboards/terminal/app.h"

/* Fetches the game itself, and opens it after `ply` plies; -1 for its end. */
Screen *review_screen_new(App *app, int64_t run_id, int64_t game_number, int ply);
