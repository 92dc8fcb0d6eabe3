/* What someone who watches a search asks of it. */
#pragma once

#include "engine/players/player.h"

typedef struct {
    const Move *moves; /* The legal moves to choose among. */
    int move_count;    /* 0 for all. */
    /* After each iteration, finished or not, with the best move so far and the line expected of it.
     * The line is legal, but may stop short of a mate or go on past a draw. */
    void (*report)(void *context, Thought thought, const Move *line, int length);
    void *context;
} Inquiry;

static inline bool inquiry_allows(const Inquiry *inquiry, Move move) {
    for (int i = 0; i < inquiry->move_count; i++)
        if (inquiry->moves[i] == move) return true;
    return !inquiry->move_count;
}
