/* Othello's built-in players. */
#pragma once

#include "engine/players/player.h"

enum { OTHELLO_BOTS_VERSION = 1 };

extern const Bot OTHELLO_BOTS[];
