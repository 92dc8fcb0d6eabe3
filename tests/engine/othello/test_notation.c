/* Positions, moves and transcripts as people write them. */
#include "engine/othello/othello.h"
#include "engine/othello/transcript.h"
#include "tests/support/test.h"

#include <stdio.h>

#define EMPTY_24 "------------------------"
#define START_SQUARES EMPTY_24 "---OX------XO---" EMPTY_24
/* Black has no move after these, and White then has e3 and f6. */
#define BEFORE_A_PASS "d3 c3 b3 b2 f5 a3 a1 c1"
/* One of the shortest games: Black takes all 13 discs. */
#define WIPE_OUT "d3 c3 b3 d2 e1 d6 d7 e3 f4"

static const Rules *const OTHELLO = &OTHELLO_RULES;
static Game game;
static Error err;

static bool play(const char *transcript) {
    Position start;
    OTHELLO->start(&start);
    game_begin(&game, OTHELLO, &start);
    return othello_play_transcript(&game, transcript, &err);
}

static void expect_moves(const char *transcript, const char *expected) {
    if (!play(transcript)) fail_msg("%s: %s", transcript, err.text);
    Buffer out = {0};
    Position position = game.start;
    for (int ply = 0; ply < game.ply_count; ply++) {
        char text[MOVE_TEXT_SIZE];
        assert_true(OTHELLO->replay(&position, game.moves[ply], text));
        buffer_add_format(&out, "%s%s", ply ? " " : "", text);
    }
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

static void expect_refusal(const char *transcript, const char *reason) {
    assert_false(play(transcript));
    assert_contains(err.text, reason);
}

static void expect_position(const char *text, const char *expected) {
    Position position;
    char written[POSITION_TEXT_SIZE];
    if (!OTHELLO->parse_position(text, strlen(text), &position, &err)) fail_msg("%s", err.text);
    OTHELLO->format_position(&position, written);
    assert_string_equal(written, expected);
}

static void expect_bad_position(const char *text, const char *reason) {
    Position position;
    assert_false(OTHELLO->parse_position(text, strlen(text), &position, &err));
    assert_contains(err.text, reason);
}

TEST(a_position_is_read_in_the_usual_spellings) {
    expect_position(START_SQUARES "X", START_SQUARES " X");
    expect_position(" " START_SQUARES " o;\r\n", START_SQUARES " O");
    expect_position(EMPTY_24 " ---O*--- ---*O--- " EMPTY_24 " *", START_SQUARES " X");
    expect_position(EMPTY_24 "...wb......BW..." EMPTY_24 " W", START_SQUARES " O");
}

TEST(a_bad_position_is_refused_with_the_remedy) {
    expect_bad_position("", "it has 0 squares");
    expect_bad_position(START_SQUARES, "does not say who moves");
    expect_bad_position(START_SQUARES "- X", "it has 65 squares");
    expect_bad_position(EMPTY_24 "--OX------XO---" EMPTY_24 " X", "it has 63 squares");
    expect_bad_position(EMPTY_24 "----------------" EMPTY_24 " X", "no discs");
    expect_bad_position("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", "\"r\" is not a square");
}

TEST(a_transcript_is_read_with_or_without_spaces_and_numbers) {
    expect_moves("", "");
    expect_moves("f5d6C3d3", "f5 d6 c3 d3");
    expect_moves("F5, D6,\tC3\r\n", "f5 d6 c3");
    expect_moves("1. f5 d6 2.c3 2... d3", "f5 d6 c3 d3");
}

TEST(a_pass_is_numbered_as_any_move_is) {
    assert_true(play(BEFORE_A_PASS " pass e3"));
    Position position = game.start;
    for (int ply = 0; ply < game.ply_count; ply++) {
        assert_int_equal(OTHELLO->move_number(&position), ply / 2 + 1);
        OTHELLO->play(&position, game.moves[ply]);
    }
    assert_int_equal(OTHELLO->move_number(&position), 6);
}

TEST(a_pass_may_be_written_in_any_way_or_left_out) {
    static const char *const PASSES[] = {"pass", "PASS", "PA", "pa", "--", ""};
    for (size_t i = 0; i < sizeof PASSES / sizeof *PASSES; i++) {
        char transcript[64];
        snprintf(transcript, sizeof transcript, BEFORE_A_PASS "%se3", PASSES[i]);
        expect_moves(transcript, BEFORE_A_PASS " pass e3");
    }
}

TEST(a_wipe_out_ends_the_game_and_nothing_may_follow) {
    expect_moves(WIPE_OUT, WIPE_OUT);
    assert_int_equal(game.outcome.result, RESULT_BLACK);
    expect_refusal(WIPE_OUT " a1", "the game is over before ply 10");
}

TEST(a_bad_move_is_refused_with_its_ply) {
    expect_refusal("f5 pass", "ply 2: White has a move, and so cannot pass");
    expect_refusal("f5 f5", "ply 2: f5 is illegal: the square is taken");
    expect_refusal("f5 d6 a1", "ply 3: a1 is illegal for Black");
    expect_refusal("f5 i9", "ply 2: \"i9\" is not a move");
    expect_refusal("f5d", "ply 2: \"d\" is not a move");
    expect_refusal(BEFORE_A_PASS " h8", "ply 10: h8 is illegal for White");
}

/* It looks like a game, but nothing joins e6 to a black disc across a white one. */
TEST(a_made_up_game_is_refused_at_its_first_illegal_ply) {
    expect_refusal(
        "1. D3 C3 2. C4 E3 3. C2 B3 4. D2 C5 5. F4 E2 6. F5 F3 7. E6 D6 8. C6 F6 9. G5 G4",
        "ply 13: E6 is illegal for Black");
    assert_int_equal(game.ply_count, 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_is_read_in_the_usual_spellings),
        cmocka_unit_test(a_bad_position_is_refused_with_the_remedy),
        cmocka_unit_test(a_transcript_is_read_with_or_without_spaces_and_numbers),
        cmocka_unit_test(a_pass_is_numbered_as_any_move_is),
        cmocka_unit_test(a_pass_may_be_written_in_any_way_or_left_out),
        cmocka_unit_test(a_wipe_out_ends_the_game_and_nothing_may_follow),
        cmocka_unit_test(a_bad_move_is_refused_with_its_ply),
        cmocka_unit_test(a_made_up_game_is_refused_at_its_first_illegal_ply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
