/* Boards as parts of documents. */
#pragma once

#include "engine/board_look.h"

#include <jansson.h>

/* The `look` of docs/api.md: what all boards of the game share. */
json_t *data_look(const Rules *rules);
/* A `board` with no move marked. */
json_t *data_board(const Rules *rules, const Position *position);
/* Plays `move`, which must be legal, and gives the `board` after it, with the move marked. */
json_t *data_board_after(const Rules *rules, Position *position, Move move);
/* The move with its number, as "1. e4" or "1... c5". */
json_t *data_move_label(const Rules *rules, const Position *before, const char *move);

/* A walk along a stored line of moves. */
typedef struct {
    const Rules *rules;
    const char *rest; /* The moves to come, with spaces between. */
    Position position;
    Position before; /* These two mean nothing until a move has been played. */
    Move move;
    int ply; /* How many have been. */
} Stroll;

bool stroll_begin(Stroll *stroll, const Rules *rules, const char *start, const char *moves,
                  Error *err);
/* Plays the next move. False at the end, or at an illegal move, which `rest` then starts with. */
bool stroll_step(Stroll *stroll);
/* The `board` as it stands, with the last move marked. */
json_t *stroll_board(const Stroll *stroll);
/* The last move's `ply`, `color`, `move_number`, `move` and `label`. */
json_t *stroll_describe_move(const Stroll *stroll);
/* The `board` after as many of `moves` as are legal; NULL and an error if `start` is no position.
 */
json_t *data_last_board(const Rules *rules, const char *start, const char *moves, Error *err);
