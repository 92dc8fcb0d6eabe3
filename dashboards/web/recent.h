/* The answers of the last second, so that any number of viewers cost the database as much as one.
 * For any thread. */
#pragma once

#include "dashboards/web/answer.h"

#include <stdint.h>

enum { RECENT_MS = 1000, RECENT_ANSWERS_MAX = 256, RECENT_BYTES_MAX = 32 * 1024 * 1024 };

typedef struct Recent Recent;

Recent *recent_new(int64_t (*now_ms)(void));
void recent_free(Recent *recent); /* Accepts NULL. */

/* A copy of the answer to `question` if that is fresh, or is being made; otherwise `make`'s. */
Answer recent_answer(Recent *recent, const char *question, Answer (*make)(void *context),
                     void *context);
