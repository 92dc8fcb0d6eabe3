/* What the person is told beside the board: passes, an engine's failure, the result and record. */
#pragma once

#include "dashboards/terminal/play/store_queue.h"

typedef struct {
    const Sitting *sitting;
    LastDecision last;
    const char *engine_failure; /* Or NULL. */
    const char *save_failure;   /* Or NULL. */
    const StoreStatus *storing; /* NULL while the game goes on. */
} Bulletin;

/* Returns the rows that it needs, so an area of no height measures. */
int bulletin_draw(const Bulletin *bulletin, Area area);
