/* A `tc` as people write it: `[moves/]time[+increment]`, with times in seconds or as m:s. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "engine/players/limits.h"

enum { TIME_CONTROL_MOVES_MAX = 1000 };

/* The error starts with the text, so that a caller can put "tc " in front. */
bool time_control_parse(const char *text, TimeControl *tc, Error *err);
/* Adds the one strict form, in seconds: `40/150+0.5`. */
void time_control_format(Buffer *out, TimeControl tc);
