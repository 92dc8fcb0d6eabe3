/* One game of a run, opened on top of its views. */
#pragma once

#include "dashboards/terminal/run/watched.h"

/* Goes on from where `seat` is. `watched` belongs to the screen below. */
Screen *game_screen_new(Watched *watched, Seat seat);
