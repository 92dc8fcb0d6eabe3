/* Chess and Chess960 behind Rules. A Position of either is a Board (board.h). */
#pragma once

#include "engine/rules.h"

extern const Rules CHESS_RULES;
extern const Rules CHESS960_RULES;
