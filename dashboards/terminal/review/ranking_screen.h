/* A what-if's alternatives, ranked as its games come in. */
#pragma once

#include "dashboards/terminal/review/playouts.h"

/* `playouts` belongs to the screen below. */
Screen *ranking_screen_new(App *app, Playouts *playouts);
