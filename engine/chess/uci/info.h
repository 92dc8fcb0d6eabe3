/* What a search's `info` lines say of its move. As in fastchess, everything comes from one line:
 * the last of the main variation with an exact score, or failing that the last with a bound. */
#pragma once

#include "engine/players/player.h"

/* All zero before a search. */
typedef struct {
    Thought thought;
    bool is_exact;
} UciInfo;

/* `rest` is what follows the word `info`. */
void uci_info_read(UciInfo *info, const char *rest);
