#include "kinds/sweep/advice.h"
#include "kinds/sweep/doubts.h"
#include "tests/support/test.h"

#include "base/buffer.h"

/* Each point is {slots, repeats, rate, deviation, time losses}. */
#define ADVISE(...)                                                                                \
    sweep_advise((PointSpeed[]){__VA_ARGS__},                                                      \
                 (int)(sizeof((PointSpeed[]){__VA_ARGS__}) / sizeof(PointSpeed)))

TEST(the_lowest_within_three_percent_is_chosen_however_steady_the_repeats) {
    SweepAdvice advice = ADVISE({8, 3, 100, 0, 0}, {4, 3, 97.1, 0, 0}, {2, 3, 96.9, 0, 0});
    assert_int_equal(advice.best, 0);
    assert_int_equal(advice.chosen, 1);
    assert_float_equal(advice.noise, 3, 1e-6);
}

/* 2 * sqrt(36 / 4 + 64 / 4) is 10. */
TEST(noise_is_twice_the_standard_error_of_the_difference) {
    SweepAdvice advice = ADVISE({2, 4, 90.1, 6, 0}, {4, 4, 100, 8, 0});
    assert_int_equal(advice.chosen, 0);
    assert_float_equal(advice.noise, 10, 1e-6);
    assert_int_equal(ADVISE({2, 4, 89.9, 6, 0}, {4, 4, 100, 8, 0}).chosen, 1);
}

TEST(one_repeat_allows_five_percent) {
    assert_int_equal(ADVISE({1, 1, 94.9, 0, 0}, {2, 1, 95.1, 0, 0}, {4, 1, 100, 0, 0}).chosen, 1);
    assert_int_equal(ADVISE({2, 1, 95.1, 0, 0}, {4, 2, 100, 0, 0}).chosen, 0);
    assert_int_equal(ADVISE({2, 1, 7, 0, 0}).chosen, 0);
}

TEST(a_point_that_loses_on_time_is_neither_the_best_nor_chosen) {
    SweepAdvice advice = ADVISE({1, 3, 99, 0, 1}, {2, 3, 100, 0, 0}, {8, 3, 300, 0, 20});
    assert_int_equal(advice.best, 1);
    assert_int_equal(advice.chosen, 1);
}

TEST(settings_with_the_same_slots_share_their_losses_and_the_first_stands_for_them) {
    assert_int_equal(ADVISE({1, 3, 50, 0, 0}, {2, 3, 100, 0, 0}, {2, 3, 100, 0, 1}).chosen, 0);
    assert_int_equal(ADVISE({1, 3, 50, 0, 0}, {2, 3, 99, 0, 0}, {2, 3, 100, 0, 0}).chosen, 1);
}

TEST(nothing_is_chosen_if_every_point_loses_on_time) {
    SweepAdvice advice = ADVISE({1, 3, 50, 1, 2}, {2, 3, 100, 1, 1});
    assert_int_equal(advice.best, -1);
    assert_int_equal(advice.chosen, -1);
}

/* Of a sweep with one sound point, and one that has `key` set to `value`. */
static void expect_doubts(const char *key, json_t *value, const char *kinds) {
    json_t *sound =
        json_pack("{sf sf si si}", "wall_s", 1.0, "spread", 0.1, "slots", 4, "repeats", 2);
    json_t *other = json_copy(sound);
    json_object_set_new(other, key, value);
    json_t *figures = json_pack("{si s[oo]}", "games", 20, "points", sound, other);
    json_t *doubts = sweep_doubts(figures);
    Buffer found = {0};
    for (size_t i = 0; i < json_array_size(doubts); i++)
        buffer_add_text(&found,
                        json_string_value(json_object_get(json_array_get(doubts, i), "kind")));
    assert_string_equal(buffer_text(&found), kinds);
    buffer_free(&found);
    json_decref(doubts);
    json_decref(figures);
}

TEST(each_warning_begins_just_past_its_limit) {
    expect_doubts("wall_s", json_real(1), "");
    expect_doubts("wall_s", json_real(0.99), "too_short");
    expect_doubts("slots", json_integer(5), "few_games");
    expect_doubts("repeats", json_integer(1), "one_repeat");
    expect_doubts("spread", json_real(0.11), "noisy");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lowest_within_three_percent_is_chosen_however_steady_the_repeats),
        cmocka_unit_test(noise_is_twice_the_standard_error_of_the_difference),
        cmocka_unit_test(one_repeat_allows_five_percent),
        cmocka_unit_test(a_point_that_loses_on_time_is_neither_the_best_nor_chosen),
        cmocka_unit_test(
            settings_with_the_same_slots_share_their_losses_and_the_first_stands_for_them),
        cmocka_unit_test(nothing_is_chosen_if_every_point_loses_on_time),
        cmocka_unit_test(each_warning_begins_just_past_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
