/* How a game ended, in the words that fastchess uses and that other tools look for. */
#pragma once

#include "base/buffer.h"
#include "engine/outcome.h"

/* `White mates`, `Black loses on time`, `Draw by 3-fold repetition`... */
void ending_add_words(Buffer *out, Outcome outcome);
/* `1-0`, `0-1`, `1/2-1/2` or `*`. */
const char *ending_score(Result result);
/* The value of PGN's Termination tag; NULL if the termination is unknown. */
const char *ending_pgn_termination(Outcome outcome);
