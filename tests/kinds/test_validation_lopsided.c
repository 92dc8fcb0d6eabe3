#include "kinds/validation/lopsided.h"

#include "tests/support/test.h"

/* Three heads or fewer in 20 tosses: (1 + 20 + 190 + 1140) / 2^20, which is 5% / 38.8. */
static void the_five_percent_is_shared_among_the_tests(void **state) {
    (void)state;
    assert_true(lopsided_test((LeafResults){.wins = 3, .losses = 17}, 38));
    assert_false(lopsided_test((LeafResults){.wins = 3, .losses = 17}, 39));
}

static void four_losses_may_be_chance_and_five_are_not(void **state) {
    (void)state;
    assert_false(lopsided_test((LeafResults){0}, 1));
    assert_false(lopsided_test((LeafResults){.losses = 4}, 1));
    assert_true(lopsided_test((LeafResults){.losses = 5}, 1));
}

static void a_certain_but_small_disadvantage_is_not_lopsided(void **state) {
    (void)state;
    assert_false(lopsided_test((LeafResults){.wins = 4000, .losses = 6000}, 1));
    assert_false(lopsided_test((LeafResults){.draws = 201, .losses = 100}, 1));
    assert_true(lopsided_test((LeafResults){.draws = 200, .losses = 100}, 1));
    assert_true(lopsided_test((LeafResults){.wins = 3000, .losses = 6000}, 1000000));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_five_percent_is_shared_among_the_tests),
        cmocka_unit_test(four_losses_may_be_chance_and_five_are_not),
        cmocka_unit_test(a_certain_but_small_disadvantage_is_not_lopsided),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
