/* What the user typed after `g`. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* `last` is the highest number played so far. Takes `12`, `#12` and `1,200`. */
bool jump_read_number(const char *answer, int64_t last, int64_t planned, int64_t *game, Error *err);
