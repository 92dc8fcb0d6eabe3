/* The view with one board. */
#pragma once

#include "dashboards/terminal/run/reel.h"

/* All zero follows the run if it is being played, and else shows its first game. */
typedef struct {
    bool is_pinned; /* To the seat's game; if not, the next game takes over when this one ends. */
    Seat seat;
    Reel reel;
} Single;

void single_clear(Single *single);
void single_draw(Single *single, Area area, const Watched *watched);
void single_key(Single *single, int key, const Watched *watched);
/* Shows that game from its start, or as it stands, and stays on it. */
void single_pin(Single *single, int64_t game, const Watched *watched);
/* Starts a finished game's replay again. */
void single_rewind(Single *single, const Watched *watched);
