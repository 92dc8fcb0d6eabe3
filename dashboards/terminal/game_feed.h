#pragma once

#include "dashboards/terminal/app.h"

/* The document of a stored game, which is fetched once. */
Feed *game_feed_open(App *app, int64_t run_id, int64_t game_number);
