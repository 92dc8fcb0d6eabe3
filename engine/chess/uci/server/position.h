/* The command `position`. */
#pragma once

#include "engine/game.h"
#include "engine/players/gui_words.h"

/* Reads what follows the command's name. Claiming a draw is the GUI's business, so the game is left
 * without an outcome, and with room for a search's line. A bad start position leaves `game` as it
 * was, and a bad move leaves it before that move; `err` says which. */
bool uci_position_read(GuiWords *words, const Rules *rules, Game *game, Error *err);
