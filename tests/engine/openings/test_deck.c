#include "base/memory.h"
#include "engine/openings/deck.h"
#include "tests/support/test.h"

#include <stdio.h>

/* Each opening is named for its place in the book. */
static Deck *fill(Deck *deck) {
    for (int64_t index = 0; (index = deck_next_needed(deck)) >= 0;) {
        char name[24];
        snprintf(name, sizeof name, "%d", (int)index + 1);
        deck_add(deck, &(Opening){"", "", name, ""});
    }
    return deck;
}

static Deck *filled_deck(BookOrder order, uint64_t seed, int64_t book_size, int64_t rounds) {
    return fill(deck_new(&(OpeningsSpec){.order = order}, seed, book_size, rounds));
}

static int64_t number_of(const Deck *deck, int64_t round) {
    int64_t number = 0;
    Opening opening = deck_opening(deck, round, &number);
    assert_int_equal(strtol(opening.name, NULL, 10), number);
    return number;
}

TEST(no_opening_comes_again_until_the_book_is_used_up) {
    const int64_t sizes[] = {1, 2, 3, 16, 17, 1000, 4097};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Deck *deck = filled_deck(ORDER_RANDOM, 7, sizes[i], 2 * sizes[i]);
        bool *seen = memory_new((size_t)sizes[i] + 1, sizeof *seen);
        for (int64_t round = 0; round < sizes[i]; round++) {
            int64_t number = number_of(deck, round);
            assert_false(seen[number]);
            seen[number] = true;
            assert_int_equal(number_of(deck, round + sizes[i]), number);
        }
        free(seen);
        deck_free(deck);
    }
}

TEST(a_sequential_deck_follows_the_book_and_starts_over) {
    Deck *deck = filled_deck(ORDER_SEQUENTIAL, 7, 3, 5);
    const int64_t expected[] = {1, 2, 3, 1, 2};
    for (int round = 0; round < 5; round++)
        assert_int_equal(number_of(deck, round), expected[round]);
    deck_free(deck);
}

TEST(a_longer_run_begins_with_the_openings_of_a_shorter_one) {
    Deck *shorter = filled_deck(ORDER_RANDOM, 7, 500, 50);
    Deck *longer = filled_deck(ORDER_RANDOM, 7, 500, 900);
    for (int round = 0; round < 50; round++)
        assert_int_equal(number_of(shorter, round), number_of(longer, round));
    deck_free(longer);
    deck_free(shorter);
}

TEST(over_many_seeds_each_opening_is_as_likely_to_come_first) {
    enum { SIZE = 10, SEEDS = 5000 };
    double counts[SIZE] = {0}, chi_square = 0, expected = (double)SEEDS / SIZE;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Deck *deck = filled_deck(ORDER_RANDOM, seed, SIZE, 1);
        counts[number_of(deck, 0) - 1]++;
        deck_free(deck);
    }
    for (int i = 0; i < SIZE; i++)
        chi_square += (counts[i] - expected) * (counts[i] - expected) / expected;
    assert_true(chi_square < 27.88); /* Nine degrees of freedom, p = 0.001. */
}

TEST(a_later_start_takes_up_the_same_order_further_on) {
    for (BookOrder order = ORDER_RANDOM; order <= ORDER_SEQUENTIAL; order++) {
        Deck *whole = filled_deck(order, 7, 50, 60);
        Deck *later = fill(deck_new(&(OpeningsSpec){.order = order, .skipped = 45}, 7, 50, 10));
        for (int round = 0; round < 10; round++)
            assert_int_equal(number_of(later, round), number_of(whole, 45 + round));
        deck_free(later);
        deck_free(whole);
    }
}

TEST(a_deck_too_large_for_memory_deals_the_same_with_or_without_a_file) {
    enum { SIZE = 150000, ROUNDS = 100000 };
    const char *const folders[] = {"/tmp", "/dev/null/nowhere"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        setenv("TMPDIR", folders[i], true);
        Deck *deck = filled_deck(ORDER_RANDOM, 7, SIZE, ROUNDS);
        int64_t first = 0;
        const char *name = deck_opening(deck, 0, &first).name;
        for (int round = 1; round < DEALER_LINES_HELD; round++) number_of(deck, round);
        assert_int_equal(strtol(name, NULL, 10), first);
        for (int round = 0; round < ROUNDS; round += 7) number_of(deck, round);
        deck_free(deck);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_opening_comes_again_until_the_book_is_used_up),
        cmocka_unit_test(a_sequential_deck_follows_the_book_and_starts_over),
        cmocka_unit_test(a_longer_run_begins_with_the_openings_of_a_shorter_one),
        cmocka_unit_test(over_many_seeds_each_opening_is_as_likely_to_come_first),
        cmocka_unit_test(a_later_start_takes_up_the_same_order_further_on),
        cmocka_unit_test(a_deck_too_large_for_memory_deals_the_same_with_or_without_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
