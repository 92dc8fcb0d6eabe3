/* Figures as the strings that documents hold beside them. */
#pragma once

#include "base/buffer.h"

#include <jansson.h>
#include <stdint.h>

/* What the buffer holds, or null if that is nothing. Frees the buffer. */
json_t *words_take_text(Buffer *text);
json_t *words_count(int64_t count);
/* These two give null for NaN. */
json_t *words_share(double share);
json_t *words_duration(double duration_ms); /* `0.412ms`, `1.2s`, `3m 05s`. */
