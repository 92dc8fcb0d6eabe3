/* The move that an outside engine gives, in any protocol. */
#pragma once

#include "engine/othello/discs.h"
#include "engine/word.h"

/* Unless it is legal, the error is worded for a fault. */
bool othello_read_answer(const Position *position, Word word, Move *move, Error *err);
