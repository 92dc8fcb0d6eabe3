#include "engine/openings/deck.h"

#include "base/memory.h"
#include "engine/openings/shelf.h"
#include "engine/openings/shuffle.h"

_Static_assert((int)SHELF_LINES_HELD >= DEALER_LINES_HELD, "strings last as long from either");

struct Deck {
    int skipped;
    Dealer *dealer; /* With one, the rest is unused. */
    BookOrder order;
    uint64_t key;
    uint32_t book_size;
    Shelf *openings;
};

static uint32_t index_for_round(const Deck *deck, int64_t round) {
    uint32_t index = (uint32_t)((round + deck->skipped) % deck->book_size);
    return deck->order == ORDER_RANDOM ? shuffle_index(deck->key, deck->book_size, index) : index;
}

Deck *deck_new(const OpeningsSpec *spec, uint64_t seed, int64_t book_size, int64_t rounds) {
    REQUIRE(book_size > 0 && book_size <= BOOK_OPENINGS_MAX && rounds > 0);
    Deck *deck = memory_new(1, sizeof *deck);
    *deck = (Deck){.skipped = spec->skipped,
                   .order = spec->order,
                   .key = rng_stream(seed, RNG_BOOK_ORDER, 0).state,
                   .book_size = (uint32_t)book_size,
                   .openings = shelf_new((uint32_t)book_size)};
    for (int64_t i = 0; i < rounds && i < book_size; i++)
        shelf_want(deck->openings, rounds < book_size ? index_for_round(deck, i) : (uint32_t)i);
    return deck;
}

Deck *deck_take_dealer(Dealer *dealer, const OpeningsSpec *spec) {
    Deck *deck = memory_new(1, sizeof *deck);
    *deck = (Deck){.skipped = spec->skipped, .dealer = dealer};
    return deck;
}

void deck_free(Deck *deck) {
    if (!deck) return;
    dealer_free(deck->dealer);
    shelf_free(deck->openings);
    free(deck);
}

int64_t deck_next_needed(const Deck *deck) {
    return deck->dealer ? -1 : shelf_next_wanted(deck->openings);
}

void deck_add(Deck *deck, const Opening *opening) { shelf_add(deck->openings, opening); }

Opening deck_opening(const Deck *deck, int64_t round, int64_t *opening_number) {
    if (deck->dealer) {
        *opening_number = round + deck->skipped + 1;
        return dealer_opening(deck->dealer, round + deck->skipped);
    }
    uint32_t index = index_for_round(deck, round);
    *opening_number = (int64_t)index + 1;
    return shelf_opening(deck->openings, index);
}
