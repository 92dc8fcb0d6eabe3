/* The part of a book that one run plays, in the run's order. A large one lies on disk; but a deck
 * of weighted moves holds them all, and draws a round's line on demand. */
#pragma once

#include "engine/openings/dealer.h"
#include "engine/openings/spec.h"

typedef struct Deck Deck;

/* For rounds 0 to `rounds` - 1. Fill it before use. */
Deck *deck_new(const OpeningsSpec *spec, uint64_t seed, int64_t book_size, int64_t rounds);
/* For any round, and full from the start. */
Deck *deck_take_dealer(Dealer *dealer, const OpeningsSpec *spec);
void deck_free(Deck *deck); /* Accepts NULL. */

/* The index in the book of the next opening that it needs, in rising order; -1 once it is full. */
int64_t deck_next_needed(const Deck *deck);
void deck_add(Deck *deck, const Opening *opening);

/* A round's opening, and its place in the book from 1. It does not depend on `rounds`, and none
 * comes again until the book is used up. A dealer's lines are numbered as drawn, from 1.
 * The strings last only as long as dealer.h says. */
Opening deck_opening(const Deck *deck, int64_t round, int64_t *opening_number);
