#include "engine/openings/deck.h"

#include "base/memory.h"
#include "engine/openings/shuffle.h"

struct Deck {
    int skipped;
    Dealer *dealer; /* With one, the rest is unused. */
    BookOrder order;
    uint64_t key;
    uint32_t book_size;
    uint32_t *needed; /* Indexes in the book, rising; `openings` follows it. */
    size_t needed_count;
    Book *openings;
};

static uint32_t index_for_round(const Deck *deck, int64_t round) {
    uint32_t index = (uint32_t)((round + deck->skipped) % deck->book_size);
    return deck->order == ORDER_RANDOM ? shuffle_index(deck->key, deck->book_size, index) : index;
}

static int compare_indexes(const void *a, const void *b) {
    uint32_t x = *(const uint32_t *)a, y = *(const uint32_t *)b;
    return (x > y) - (x < y);
}

Deck *deck_new(const OpeningsSpec *spec, uint64_t seed, int64_t book_size, int64_t rounds) {
    REQUIRE(book_size > 0 && book_size <= BOOK_OPENINGS_MAX && rounds > 0);
    Deck *deck = memory_new(1, sizeof *deck);
    *deck = (Deck){.skipped = spec->skipped,
                   .order = spec->order,
                   .key = rng_stream(seed, RNG_BOOK_ORDER, 0).state,
                   .book_size = (uint32_t)book_size,
                   .needed_count = (size_t)(rounds < book_size ? rounds : book_size),
                   .openings = book_new()};
    deck->needed = memory_new(deck->needed_count, sizeof *deck->needed);
    for (size_t i = 0; i < deck->needed_count; i++)
        deck->needed[i] = rounds < book_size ? index_for_round(deck, (int64_t)i) : (uint32_t)i;
    if (rounds < book_size)
        qsort(deck->needed, deck->needed_count, sizeof *deck->needed, compare_indexes);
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
    book_free(deck->openings);
    free(deck->needed);
    free(deck);
}

int64_t deck_next_needed(const Deck *deck) {
    if (deck->dealer) return -1;
    size_t held = book_count(deck->openings);
    return held < deck->needed_count ? (int64_t)deck->needed[held] : -1;
}

void deck_add(Deck *deck, const Opening *opening) { book_add(deck->openings, opening); }

Opening deck_opening(const Deck *deck, int64_t round, int64_t *opening_number) {
    if (deck->dealer) {
        *opening_number = round + deck->skipped + 1;
        return dealer_opening(deck->dealer, round + deck->skipped);
    }
    uint32_t index = index_for_round(deck, round);
    const uint32_t *found =
        bsearch(&index, deck->needed, deck->needed_count, sizeof index, compare_indexes);
    REQUIRE(found);
    *opening_number = (int64_t)index + 1;
    return book_opening(deck->openings, (size_t)(found - deck->needed));
}
