#include "engine/openings/key_set.h"
#include "engine/openings/set_up.h"
#include "engine/openings/spec.h"
#include "engine/othello/othello.h"
#include "engine/othello/symmetry.h"
#include "tests/support/test.h"

static const Rules *const rules = &OTHELLO_RULES;
static Game game;

/* Whether neither the game's position nor an image of it has been seen. */
static bool is_new(KeySet *seen) {
    const Discs discs = othello_view(&game.position)->discs;
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < SYMMETRY_COUNT; i++) {
        uint64_t key = rng_mix(symmetry_turn(i, discs.own)) + symmetry_turn(i, discs.other);
        if (key < least) least = key;
    }
    return key_set_add(seen, least);
}

/* Of the positions after 1 to 8 plies, with mirror images counted once, a round uses up 1, 1, 1,
 * 2, 3, 4, 5 and 6. */
TEST(the_openings_are_shared_out_from_every_position_of_their_depth) {
    const int64_t counts[] = {1, 3, 14, 60 / 2, 322 / 3, 1773 / 4, 10649 / 5, 67245 / 6, 0};
    for (int plies = 1; plies <= 9; plies++)
        assert_int_equal(rules->count_openings(plies), counts[plies - 1]);
}

TEST(no_position_comes_twice_until_they_are_used_up) {
    for (int plies = 1; plies <= 8; plies++) {
        KeySet seen = {0};
        int64_t count = rules->count_openings(plies);
        for (int64_t round = 0; round < count && round < 4000; round++) {
            set_up_round(&game, rules, plies, 7, round);
            assert_int_equal(game.ply_count, plies);
            assert_true(is_new(&seen));
        }
        key_set_free(&seen);
    }
}

TEST(any_length_is_legal_and_leaves_the_mover_a_move) {
    for (int plies = 1; plies <= RANDOM_PLIES_MAX; plies++) {
        for (int64_t round = 11205; round < 11210; round++) {
            set_up_round(&game, rules, plies, 3, round);
            Position position = game.start;
            char text[MOVE_TEXT_SIZE];
            for (int ply = 0; ply < plies; ply++)
                assert_true(rules->replay(&position, game.moves[ply], text));
            Move pass = 0;
            assert_false(outcome_is_over(game.outcome) || rules->must_pass(&position, &pass));
        }
    }
}

static uint64_t key_of(uint64_t seed, int64_t round) {
    set_up_round(&game, rules, 8, seed, round);
    return game.keys[8];
}

TEST(an_opening_follows_from_its_seed_and_round_alone) {
    uint64_t first = key_of(1, 5000);
    assert_true(first != key_of(2, 5000) && first != key_of(1, 5000 + 11207));
    assert_true(first == key_of(1, 5000));
}

/* Recorded from this code: a stored run could not be resumed if they changed. */
TEST(the_openings_never_change) {
    uint64_t digest = 0;
    for (int64_t round = 0; round < 200; round++) {
        set_up_round(&game, rules, round % 2 ? 8 : 20, 1, round);
        for (int ply = 0; ply < game.ply_count; ply++) digest = rng_mix(digest + game.moves[ply]);
    }
    assert_int_equal(digest, 0xD93A7406CC82E1B7U);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_openings_are_shared_out_from_every_position_of_their_depth),
        cmocka_unit_test(no_position_comes_twice_until_they_are_used_up),
        cmocka_unit_test(any_length_is_legal_and_leaves_the_mover_a_move),
        cmocka_unit_test(an_opening_follows_from_its_seed_and_round_alone),
        cmocka_unit_test(the_openings_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
