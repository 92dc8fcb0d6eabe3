/* A game in progress, as it was seen at one moment. */
#pragma once

#include "engine/game.h"

typedef struct {
    char start_position[POSITION_TEXT_SIZE];
    const Move *moves; /* Borrowed. The opening's are among them. */
    int ply_count;
    int64_t elapsed_ms;
    int64_t clocks_ms[COLOR_COUNT]; /* After each side's last move; or -1. */
} Glimpse;
