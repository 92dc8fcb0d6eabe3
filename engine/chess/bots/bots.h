/* The built-in players of chess and Chess960. */
#pragma once

#include "engine/players/player.h"

/* As Rules.bots_version. A test ties it to the signature that `arbiter bench` prints. */
enum { CHESS_BOTS_VERSION = 1 };

extern const Bot CHESS_BOTS[];
