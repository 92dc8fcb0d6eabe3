#include "analytics/core_ratings.h"
#include "tests/support/test.h"

#include <math.h>

#define THREE_TO_ONE_ELO 190.85 /* 400 log10(3) */

static HeadToHead met(int first, int second, int64_t wins, int64_t losses) {
    return (HeadToHead){.first = first, .second = second, .wins = wins, .losses = losses};
}

TEST(only_the_largest_linked_group_is_rated) {
    HeadToHead cells[] = {met(0, 1, 300, 100), met(2, 3, 3, 1), met(4, 3, 1, 3), met(1, 2, 0, 0)};
    Rating ratings[6];
    core_ratings_fit(&(Pairings){cells, COUNT_OF(cells)}, 10, ratings, COUNT_OF(ratings));
    assert_true(isnan(ratings[0].elo) && isnan(ratings[1].elo) && isnan(ratings[5].elo));
    assert_float_equal(ratings[2].elo, THREE_TO_ONE_ELO, 0.01);
    assert_float_equal(ratings[3].elo, 0, 0.01);
    assert_float_equal(ratings[4].elo, -THREE_TO_ONE_ELO, 0.01);
}

TEST(a_group_that_is_too_large_keeps_its_most_active_players) {
    HeadToHead cells[] = {met(0, 1, 1, 1), met(1, 2, 30, 10), met(2, 3, 30, 10), met(3, 4, 2, 1)};
    Rating ratings[5];
    core_ratings_fit(&(Pairings){cells, COUNT_OF(cells)}, 3, ratings, COUNT_OF(ratings));
    assert_true(isnan(ratings[0].elo) && isnan(ratings[4].elo));
    assert_float_equal(ratings[1].elo, THREE_TO_ONE_ELO, 0.01);
    assert_float_equal(ratings[3].elo, -THREE_TO_ONE_ELO, 0.01);
}

TEST(of_two_groups_of_one_size_the_one_with_more_games_is_rated) {
    HeadToHead cells[] = {met(0, 1, 3, 1), met(2, 3, 30, 10)};
    Rating ratings[4];
    core_ratings_fit(&(Pairings){cells, COUNT_OF(cells)}, 10, ratings, COUNT_OF(ratings));
    assert_true(isnan(ratings[0].elo));
    assert_float_equal(ratings[2].elo, (THREE_TO_ONE_ELO / 2), 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_largest_linked_group_is_rated),
        cmocka_unit_test(a_group_that_is_too_large_keeps_its_most_active_players),
        cmocka_unit_test(of_two_groups_of_one_size_the_one_with_more_games_is_rated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
