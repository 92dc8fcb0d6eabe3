/* A finished game, as its worker reports it. */
#pragma once

#include "engine/players/player.h"

typedef struct {
    Thought thought;
    int64_t time_us;  /* -1 for a move of the opening. */
    int64_t clock_ms; /* Left after the move; -1 without a clock. */
} PlyNote;

/* Borrows what it points to. */
typedef struct {
    const char *start_position;
    const Move *moves; /* From the start position, the opening's included. */
    int ply_count;
    int book_plies;
    Outcome outcome;
    int64_t duration_us;
    int64_t time_us[COLOR_COUNT]; /* Spent thinking. */
    const PlyNote *notes; /* One for each ply; NULL if no player had a thought or a clock. */
} Record;
