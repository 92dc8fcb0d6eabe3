/* The options that a GUI may set. */
#pragma once

#include "engine/players/gui_words.h"
#include "engine/players/player.h"

#include <stdio.h>

enum { UCI_SEED_MAX = INT32_MAX };

typedef struct {
    const Rules *rules; /* Chess or Chess960. */
    const Bot *bot;
    int64_t seed;
    int64_t overhead_ms;
} UciOptions;

/* The options before any is set: standard chess, `hard`, and the seed 1. */
UciOptions uci_options_default(void);
/* Writes the `option` lines. */
void uci_options_describe(const UciOptions *defaults, FILE *out);
/* Reads what follows `setoption`. A failure changes nothing. */
bool uci_options_set(GuiWords *words, UciOptions *options, Error *err);
