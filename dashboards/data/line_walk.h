/* A walk along a stored line of moves. */
#pragma once

#include "dashboards/data/board.h"

typedef struct {
    const Rules *rules;
    const char *rest; /* The moves to come, with spaces between. */
    Position position;
    Position before; /* These two mean nothing until a move has been played. */
    Move move;
    int ply; /* How many have been. */
} LineWalk;

bool line_walk_begin(LineWalk *walk, const Rules *rules, const char *start, const char *moves,
                     Error *err);
/* Plays the next move. False at the end, or at an illegal move, which `rest` then starts with. */
bool line_walk_step(LineWalk *walk);
/* The `board` as it stands, with the last move marked. */
json_t *line_walk_board(const LineWalk *walk);
/* The last move's `ply`, `color`, `move_number`, `move` and `label`. */
json_t *line_walk_describe_move(const LineWalk *walk);
/* The `board` after as many of `moves` as are legal; NULL and an error if `start` is no position.
 */
json_t *data_last_board(const Rules *rules, const char *start, const char *moves, Error *err);
