#include "dashboards/terminal/table/hand.h"
#include "tests/support/test.h"

enum { SEED = 9, GAMES = 6, PLIES = 160 };

static void type(Hand *hand, const char *text) {
    for (; *text; text++) hand_type(hand, *text);
}

static void expect_typed(Hand *hand, Move expected) {
    char text[MOVE_TEXT_SIZE];
    hand->rules->format_move(&hand->position, expected, text);
    type(hand, text);
    Move move = 0;
    if (!hand_enter_typed(hand, &move) || move != expected) fail_msg("%s: %s", text, hand->refusal);
}

static void expect_pointed(Hand *hand, int index, int to) {
    const Gesture *gesture = &hand->gestures[index];
    Move move = 0;
    if (gesture->from >= 0) assert_false(hand_point(hand, gesture->from, &move));
    assert_int_equal(hand_point(hand, to, &move), !gesture->choice);
    for (int i = 0; i < hand->choice_count; i++)
        if (hand->choices[i] == index) assert_true(hand_choose(hand, i, &move));
    assert_int_equal(move, hand->moves[index]);
}

static void expect_legal_or_explained(Hand *hand, Rng *rng) {
    static const char CHARACTERS[] = "abbcdefgh12345678BKNOQRknoqx-=";
    for (uint32_t left = 1 + rng_below(rng, 5); left; left--)
        hand_type(hand, CHARACTERS[rng_below(rng, sizeof CHARACTERS - 1)]);
    Move move = 0;
    Position position = hand->position;
    char text[MOVE_TEXT_SIZE];
    if (hand_enter_typed(hand, &move))
        assert_true(hand->rules->replay(&position, move, text));
    else
        assert_true(strlen(hand->refusal) > strlen("Not played: "));
}

TEST(in_random_games_every_legal_move_can_be_typed_and_pointed) {
    print_message("seed %d\n", SEED);
    Rng rng = {SEED};
    for (const Rules *const *rules = RULES; *rules; rules++) {
        Hand hand = hand_new(rules_find((*rules)->name, &(Error){0}));
        Position position;
        for (int ply = 0; ply < GAMES * PLIES; ply++) {
            if (ply % PLIES == 0) hand.rules->draw_start(&position, &rng);
            hand_face(&hand, &position, true);
            if (!hand.move_count) continue;
            for (int i = 0; i < hand.move_count; i++) {
                expect_typed(&hand, hand.moves[i]);
                expect_pointed(&hand, i, hand.gestures[i].to);
                if (hand.gestures[i].also_to >= 0)
                    expect_pointed(&hand, i, hand.gestures[i].also_to);
                expect_legal_or_explained(&hand, &rng);
            }
            hand.rules->play(&position, hand.moves[rng_below(&rng, (uint32_t)hand.move_count)]);
        }
    }
}

TEST(a_bishop_named_by_its_rank_is_not_taken_for_the_b_file) {
    static const char FEN[] = "8/7k/8/B7/8/8/8/BN5K w - - 0 1";
    Hand hand = hand_new(rules_find("chess", &(Error){0}));
    Position position;
    assert_true(hand.rules->parse_position(FEN, strlen(FEN), &position, &(Error){0}));
    hand_face(&hand, &position, true);
    for (int i = 0; i < hand.move_count; i++) expect_typed(&hand, hand.moves[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_random_games_every_legal_move_can_be_typed_and_pointed),
        cmocka_unit_test(a_bishop_named_by_its_rank_is_not_taken_for_the_b_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
