#include "engine/othello/bots/bots.h"

#include "engine/players/reflex.h"

const Bot OTHELLO_BOTS[] = {
    {"random", reflex_open_random},
    {NULL, NULL},
};
