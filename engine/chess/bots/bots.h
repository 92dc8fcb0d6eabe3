/* The built-in players of chess and Chess960. */
#pragma once

#include "engine/chess/bots/inquiry.h"

/* As Rules.bots_version. A test ties it to the signature that `arbiter bench` prints. */
enum { CHESS_BOTS_VERSION = 1 };

extern const Bot CHESS_BOTS[];

/* As `choose`, for one of those bots, except that a search which the pulse stops still gives its
 * best move so far. Returns false, doing nothing, for a bot that has no search. */
bool chess_bot_analyse(Player *player, const Turn *turn, const Inquiry *inquiry, Choice *choice);
