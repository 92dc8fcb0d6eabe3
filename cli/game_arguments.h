/* Options that name a game or a position in it. */
#pragma once

#include "cli/command.h"
#include "engine/rules.h"

/* The game that --game names, or else the first; or NULL and an error. */
const Rules *game_from_arguments(const Arguments *arguments, Error *err);
/* --position, which is the usual start if it is `startpos` or is left out. */
bool position_from_arguments(const Arguments *arguments, const Rules *rules, Position *position,
                             Error *err);
