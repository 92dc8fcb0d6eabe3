/* Positions and moves as text. These are the functions of the Rules table. */
#pragma once

#include "engine/othello/discs.h"

/* 64 squares from a1 to h8 and the mover. Black is X, B or *, White O or W, and an empty square -
 * or a dot, in either case; spaces between squares, and a closing `;`, are passed over. */
bool othello_parse_position(const char *text, size_t length, Position *position, Error *err);
size_t othello_format_position(const Position *position, char out[POSITION_TEXT_SIZE]);

/* A square, or `pass`, `PA` or `--`, in either case. */
bool othello_parse_move(const Position *position, const char *text, size_t length, Move *move,
                        Error *err);
size_t othello_format_move(const Position *position, Move move, char out[MOVE_TEXT_SIZE]);
