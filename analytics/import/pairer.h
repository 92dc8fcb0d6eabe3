/* Finds the pairs among games: two with one key, and the same players with their colours swapped.
 * A runner writes each game as it ends, so the first is held until the second comes. */
#pragma once

#include "analytics/import/format.h"

/* When more than this is waiting, the oldest game is taken to have no partner. */
enum { PAIRER_GAMES_MAX = 8192, PAIRER_BYTES_MAX = 64 << 20 };

typedef struct Pairer Pairer;

/* Is handed every game once, not in order. `partner` is NULL, or the later game of its pair. */
typedef void PairerSink(void *context, const GameRow *row, const GameRow *partner);

Pairer *pairer_new(PairerSink *sink, void *context);
void pairer_free(Pairer *pairer); /* Accepts NULL. */

/* The row's item must have its players. `key` is as in ImportedGame. Keeps no pointer to either. */
void pairer_add(Pairer *pairer, const GameRow *row, const char *key);
/* Hands over the games that still wait. */
void pairer_finish(Pairer *pairer);
