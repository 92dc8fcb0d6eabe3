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
