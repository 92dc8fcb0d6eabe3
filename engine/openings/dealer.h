/* Draws each round's line from a weighted book when it is asked for. */
#pragma once

#include "engine/openings/book.h"

/* An opening's strings last until so many other rounds have been asked for. */
enum { DEALER_LINES_HELD = 2048 };

typedef struct Dealer Dealer;

/* Lines are cut to `plies_max`, unless that is 0. */
Dealer *dealer_take(WeightedBook *book, int plies_max, uint64_t seed);
void dealer_free(Dealer *dealer); /* Accepts NULL. */

/* It depends on the book, the cut, the seed and the round alone. */
Opening dealer_opening(Dealer *dealer, int64_t round);
