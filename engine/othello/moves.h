/* The functions of the Rules table that run at every ply, compiled for each kind of processor. */
#pragma once

#include "engine/rules.h"

int othello_legal_moves(const Position *position, Move out[MOVES_MAX]);
bool othello_must_pass(const Position *position, Move *pass);
void othello_play(Position *position, Move move);
size_t othello_replay(Position *position, Move move, char out[MOVE_TEXT_SIZE]);
Outcome othello_outcome(const Position *position, const uint64_t *keys, int ply_count);
