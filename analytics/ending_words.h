/* How a game ended, in words. All but the last are those of fastchess, which other tools look for.
 */
#pragma once

#include "base/buffer.h"
#include "engine/outcome.h"

/* `White mates`, `Black loses on time`, `Draw by 3-fold repetition`... */
void ending_add_words(Buffer *out, Outcome outcome);
/* `1-0`, `0-1`, `1/2-1/2` or `*`. */
const char *ending_score(Result result);
/* The value of PGN's Termination tag; NULL if the termination is unknown. */
const char *ending_pgn_termination(Outcome outcome);

/* As the dashboards say it: `White won: time forfeit`, or `Black won 40-24`. `discs` are those of
 * the last board, or NULL if the game counts none. */
void ending_add_verdict(Buffer *out, Outcome outcome, const int *discs);
