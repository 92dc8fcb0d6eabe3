/* Finds the stored games that began with given moves, and counts how they went on. */
#pragma once

#include "dashboards/data/subject.h"

typedef struct {
    const char *start;  /* As it is stored. */
    const char *prefix; /* The moves as they are stored, each with a space after it. */
    int64_t read_max;   /* The most games to read from their table. */
} LineSought;

enum { LINE_MOVE, LINE_RESULT, LINE_GAMES, LINE_EXAMPLE };

typedef struct {
    /* Those columns, for each next move and result, in order of move; "" where the game ended. The
     * example is one of those games, or null. The caller frees. */
    Rows *rows;
    int64_t games_read; /* How many of the run's games were counted or ruled out. */
    bool is_indexed;    /* The index holds all the run's games. */
} LineGames;

bool line_games_find(const Subject *subject, const LineSought *sought, LineGames *found,
                     Error *err);
