/* Answers one `go` at a time, on a thread of its own, with `info` lines and a `bestmove`. */
#pragma once

#include "engine/chess/uci/server/go.h"

#include <stdio.h>

typedef struct Thinker Thinker;

Thinker *thinker_new(FILE *out);
void thinker_free(Thinker *thinker); /* Finishes first. Accepts NULL. */

/* Finishes the search before, and copies what it is given. */
bool thinker_start(Thinker *thinker, const Bot *bot, const Game *game, const Go *go, Rng rng,
                   Error *err);
/* The next search knows nothing of those before. */
void thinker_forget(Thinker *thinker);

/* These return at once, and do nothing if no search is under way. */
void thinker_stop(Thinker *thinker);
void thinker_ponderhit(Thinker *thinker);
