#include "analytics/ratings.h"
#include "base/memory.h"
#include "base/rng.h"
#include "tests/support/test.h"

#include <math.h>

#define assert_near(actual, expected, tolerance)                                                   \
    assert_true(fabs((actual) - (expected)) <= (tolerance))

static HeadToHead games(int first, int second, int64_t wins, int64_t draws, int64_t losses) {
    return (HeadToHead){
        .first = first, .second = second, .wins = wins, .draws = draws, .losses = losses};
}

static double chance(double elo) { return 1 / (1 + pow(10, -elo / 400)); }

static double uniform(Rng *rng) { return (double)(rng_next(rng) >> 11) / 0x1p53; }

TEST(odds_that_fit_the_model_are_found_exactly) {
    /* Odds of 3 to 1, 3 to 1 and 9 to 1: steps of 400 log10(3). */
    const HeadToHead results[] = {games(0, 1, 20, 20, 0), games(1, 2, 3, 0, 1),
                                  games(0, 2, 9, 0, 1)};
    Rating ratings[3];
    ratings_fit(results, 3, ratings, 3);
    assert_near(ratings[0].elo, 190.848502, 1e-5);
    assert_near(ratings[1].elo, 0, 1e-5);
    assert_near(ratings[2].elo, -190.848502, 1e-5);
}

TEST(two_players_share_the_elo_and_margin_that_fishtest_gives) {
    const HeadToHead results = {0,  1, 17754, 106048, 17350, true, {365, 16618, 36229, 16974, 390},
                                {0}};
    Rating ratings[2];
    ratings_fit(&results, 1, ratings, 2);
    assert_near(ratings[0].elo, 0.99934 / 2, 0.01);
    assert_near(ratings[1].elo, -ratings[0].elo, 1e-9);
    assert_near(ratings[0].elo95, 0.92308 / 2, 1e-4);
    assert_near(ratings[1].elo95, 0.92308 / 2, 1e-4);
}

TEST(a_perfect_score_is_finite_and_better_than_one_with_a_draw) {
    HeadToHead results[] = {games(0, 1, 50, 0, 0), games(0, 2, 50, 0, 0), games(1, 2, 25, 0, 25)};
    Rating perfect[3];
    ratings_fit(results, 3, perfect, 3);
    /* 100.5 points from 101 games. */
    assert_near(perfect[0].elo - perfect[1].elo, 400 * log10(201), 1e-4);
    assert_true(perfect[0].elo95 > 100 && perfect[0].elo95 < 1000);

    results[0] = games(0, 1, 49, 1, 0);
    Rating with_draw[3];
    ratings_fit(results, 3, with_draw, 3);
    assert_true(with_draw[0].elo < perfect[0].elo);
}

TEST(a_player_without_games_is_left_out) {
    const HeadToHead results[] = {games(0, 1, 0, 0, 0), games(1, 2, 3, 0, 1)};
    Rating ratings[3];
    ratings_fit(results, 2, ratings, 3);
    assert_true(isnan(ratings[0].elo) && isnan(ratings[0].elo95));
    assert_near(ratings[1].elo, 190.848502 / 2, 1e-5);
}

static void assert_unrated(const HeadToHead *results, size_t count) {
    Rating ratings[4];
    ratings_fit(results, count, ratings, 4);
    for (int i = 0; i < 4; i++) assert_true(isnan(ratings[i].elo) && isnan(ratings[i].elo95));
}

TEST(nobody_is_rated_when_there_is_too_little_to_tell) {
    assert_unrated((HeadToHead[]){games(0, 1, 0, 0, 0)}, 1);
    assert_unrated((HeadToHead[]){games(0, 1, 10, 0, 0)}, 1);
    assert_unrated((HeadToHead[]){{0, 1, 5, 0, 5, true, {0, 0, 5, 0, 0}, {0}}}, 1);
    assert_unrated((HeadToHead[]){games(0, 1, 3, 2, 1), games(2, 3, 3, 2, 1)}, 2);
}

TEST(a_strict_order_of_the_most_players_is_found) {
    enum { PLAYERS = 256 };
    HeadToHead *results = memory_new(PLAYERS * PLAYERS / 2, sizeof *results);
    size_t count = 0;
    for (int a = 0; a < PLAYERS; a++)
        for (int b = a + 1; b < PLAYERS; b++) results[count++] = games(a, b, 1000, 0, 0);
    Rating ratings[PLAYERS];
    ratings_fit(results, count, ratings, PLAYERS);
    for (int i = 1; i < PLAYERS; i++)
        assert_true(ratings[i].elo < ratings[i - 1].elo && isfinite(ratings[i].elo95));
    free(results);
}

/* At the maximum of the likelihood, and only there, each player is expected to score its points. */
TEST(every_player_is_expected_to_score_what_it_scored) {
    enum { PLAYERS = 12, LINKS = 20 };
    for (uint64_t seed = 1; seed <= 1000; seed++) {
        Rng rng = {seed};
        HeadToHead results[LINKS];
        for (int i = 0; i < LINKS; i++) {
            int second = i % (PLAYERS - 1) + 1;
            int first = (int)rng_below(&rng, (uint32_t)second);
            int64_t wins = rng_below(&rng, 1U << rng_below(&rng, 24));
            results[i] = games(first, second, wins, 1, rng_below(&rng, 1U << rng_below(&rng, 24)));
        }
        Rating ratings[PLAYERS];
        ratings_fit(results, LINKS, ratings, PLAYERS);
        double surplus[PLAYERS] = {0};
        for (const HeadToHead *each = results; each < results + LINKS; each++) {
            double expected = chance(ratings[each->first].elo - ratings[each->second].elo);
            double over = (double)each->wins + 0.5 - expected * (double)head_to_head_games(each);
            surplus[each->first] += over;
            surplus[each->second] -= over;
        }
        for (int i = 0; i < PLAYERS; i++)
            if (!(fabs(surplus[i]) < 1e-3)) fail_msg("seed %d: %g over", (int)seed, surplus[i]);
    }
}

/* Four openings in five are won by White whoever plays it, so the games of a pair are far from
 * independent; the others go by `lead`, scaled to keep the expected score. */
static HeadToHead play_pairs(int first, int second, double lead, Rng *rng) {
    HeadToHead results = {.first = first, .second = second, .paired = true};
    double level_chance = 0.5 + (chance(lead) - 0.5) * 5;
    for (int pair = 0; pair < 300; pair++) {
        int64_t wins = 1;
        if (rng_below(rng, 5) == 0) {
            wins = uniform(rng) < level_chance;
            wins += uniform(rng) < level_chance;
        }
        results.wins += wins;
        results.losses += 2 - wins;
        results.pentanomial[2 * wins]++;
    }
    return results;
}

TEST(margins_of_paired_games_hold_the_truth_19_times_in_20) {
    const double truth[] = {20, 5, -10, -15};
    enum { PLAYERS = COUNT_OF(truth), TRIALS = 1000 };
    Rng rng = {1};
    int held = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        HeadToHead results[PLAYERS * PLAYERS];
        size_t count = 0;
        for (int a = 0; a < PLAYERS; a++)
            for (int b = a + 1; b < PLAYERS; b++)
                results[count++] = play_pairs(a, b, truth[a] - truth[b], &rng);
        Rating ratings[PLAYERS];
        ratings_fit(results, count, ratings, PLAYERS);
        for (int i = 0; i < PLAYERS; i++)
            held += fabs(ratings[i].elo - truth[i]) < ratings[i].elo95;
    }
    assert_in_range(held, TRIALS * PLAYERS * 935 / 1000, TRIALS * PLAYERS * 965 / 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odds_that_fit_the_model_are_found_exactly),
        cmocka_unit_test(two_players_share_the_elo_and_margin_that_fishtest_gives),
        cmocka_unit_test(a_perfect_score_is_finite_and_better_than_one_with_a_draw),
        cmocka_unit_test(a_player_without_games_is_left_out),
        cmocka_unit_test(nobody_is_rated_when_there_is_too_little_to_tell),
        cmocka_unit_test(a_strict_order_of_the_most_players_is_found),
        cmocka_unit_test(every_player_is_expected_to_score_what_it_scored),
        cmocka_unit_test(margins_of_paired_games_hold_the_truth_19_times_in_20),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
