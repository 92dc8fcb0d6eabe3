/* What an NBoard engine says while it thinks, and with its move. */
#pragma once

#include "engine/players/player.h"
#include "engine/word.h"

/* All zero before a search, but for `empties`. */
typedef struct {
    Thought of_square[SQUARE_COUNT + 1]; /* The last word on each move; a pass comes last. */
    int64_t nodes;
    int empties; /* The depth of a search to the end. */
} NboardReport;

/* Takes in any line. For `=== F5/1.50/0.2` or `=== f5 1.50 0.2` it returns true, with the move as
 * it is written and all that is known of it. A score is in hundredths of a disc. */
bool nboard_report_read(NboardReport *report, const char *line, Word *move, Thought *thought);
