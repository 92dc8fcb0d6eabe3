/* One of an engine's two outputs, cut into lines. Every line passes through its transcript. */
#pragma once

#include "engine/players/outside/transcript.h"

#include <stdbool.h>

enum { OUTLET_LINE_MAX = 16384 }; /* What a line has beyond this is dropped. */

typedef struct {
    int fd; /* Does not block. */
    Speaker speaker;
    Transcript *transcript;
    bool ended;
    bool overlong; /* The line that is arriving has already been given, cut short. */
    size_t start;  /* Of what has not been given. */
    size_t end;
    char bytes[OUTLET_LINE_MAX + 1];
} Outlet;

/* Reads once, when there is no line left to give. Returns whether anything came. */
bool outlet_fill(Outlet *outlet);
/* The next whole line that has been read, without its end, valid until the next fill; or NULL. */
const char *outlet_next_line(Outlet *outlet);
/* Passes over all such lines. */
void outlet_skip(Outlet *outlet);
