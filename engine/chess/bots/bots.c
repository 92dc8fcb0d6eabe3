#include "engine/chess/bots/bots.h"

#include "engine/chess/bots/easy.h"

static Player *open_easy(void) { return reflex_open(easy_move); }

const Bot CHESS_BOTS[] = {
    {"random", reflex_open_random},
    {"easy", open_easy},
    {NULL, NULL},
};
