/* What one game adds to a player's totals. */
#pragma once

#include "analytics/head_to_head.h"
#include "engine/rules.h"
#include "store/db.h"

typedef struct {
    bool is_over;
    int half_points;
    bool has_lead; /* The game counts discs, and its rules ended it. */
    int disc_lead;
} Scoreline;

/* For the player of `color`. `discs` are those of the final board. */
Scoreline scoreline_of(const Rules *rules, Outcome outcome, const int discs[COLOR_COUNT],
                       Color color);

#define SCORELINE_COLUMNS "result, termination, white_discs, black_discs"
/* The same from those columns of the table of games, the first of which is at `column`. */
Scoreline scoreline_read(const Rules *rules, const Rows *rows, int row, int column, Color color);

/* Scorelines here are those of `results->first`. A pair's games are also counted one by one. */
void scoreline_count_game(HeadToHead *results, Scoreline game);
void scoreline_count_pair(HeadToHead *results, Scoreline one, Scoreline other);
