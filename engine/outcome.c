#include "engine/outcome.h"

#include <stddef.h>

const char *const COLOR_NAMES[] = {"white", "black", NULL};

const char *const RESULT_NAMES[] = {"unfinished", "white", "black", "draw", NULL};

const char *const TERMINATION_NAMES[] = {
    "unknown",      "checkmate", "stalemate", "insufficient_material", "repetition",
    "fifty_moves",  "no_moves",  "max_plies", "adjudication",          "time_forfeit",
    "illegal_move", "crash",     "stall",     "resignation",           "agreement",
    "stopped",      NULL};
