#include "base/range_set.h"
#include "base/rng.h"
#include "tests/support/test.h"

/* The plain twin of a set of numbers from 0 to 63 is a bit for each. */
static uint64_t bits_of(const RangeSet *set) {
    uint64_t bits = 0;
    for (int i = 0; i < 64; i++) bits |= (uint64_t)range_set_has(set, i) << i;
    assert_int_equal(set->size, __builtin_popcountll(bits));
    assert_int_equal(set->range_count, __builtin_popcountll(bits & ~(bits << 1)));
    return bits;
}

static uint64_t change_at_random(RangeSet *set, uint64_t bits, Rng *rng) {
    Range range = {.first = rng_below(rng, 56)};
    range.last = range.first + rng_below(rng, 9) - 1;
    uint64_t mask = ((UINT64_C(1) << range_size(range)) - 1) << range.first;
    bool adds = rng_below(rng, 2);
    (adds ? range_set_add : range_set_remove)(set, range);
    return adds ? bits | mask : bits & ~mask;
}

TEST(a_set_agrees_with_its_bits_through_random_changes) {
    Rng rng = {1};
    print_message("seed %d\n", (int)rng.state);
    RangeSet a = {0}, b = {0};
    uint64_t a_bits = 0, b_bits = 0;
    for (int step = 0; step < 5000; step++) {
        a_bits = change_at_random(&a, a_bits, &rng);
        b_bits = change_at_random(&b, b_bits, &rng);
        assert_int_equal(bits_of(&a), a_bits);
        RangeSet mixed = {0};
        range_set_add_common(&mixed, &a, &b);
        assert_int_equal(bits_of(&mixed), a_bits & b_bits);
        range_set_add_all(&mixed, &a);
        range_set_remove_all(&mixed, &b);
        assert_int_equal(bits_of(&mixed), a_bits & ~b_bits);
        range_set_free(&mixed);
    }
    range_set_free(&a);
    range_set_free(&b);
}

TEST(the_front_stops_at_a_gap_or_at_the_count) {
    RangeSet set = {0};
    range_set_add(&set, (Range){5, 8});
    range_set_add(&set, (Range){10, 20});
    assert_int_equal(range_set_front(&set, 2).last, 6);
    assert_int_equal(range_set_front(&set, 9).last, 8);
    range_set_free(&set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_set_agrees_with_its_bits_through_random_changes),
        cmocka_unit_test(the_front_stops_at_a_gap_or_at_the_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
