/* A built-in Othello bot as a GTP engine. */
#pragma once

#include "engine/players/player.h"

#include <stdio.h>

enum { GTP_LINE_MAX = 1 << 16 };

typedef struct {
    const Bot *bot;
    Limits limits; /* Those that GTP has no words for: depth and nodes. */
    int64_t seed;
} GtpOptions;

/* Answers each command in turn, until `quit` or the end of `in`. */
bool gtp_serve(FILE *in, FILE *out, const char *version, const GtpOptions *options, Error *err);
