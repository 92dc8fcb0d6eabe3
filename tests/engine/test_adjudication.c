#include "engine/replay.h"
#include "tests/support/bout.h"

enum { PLIES = 12 };

/* Knights roam, with no capture and no position thrice. */
#define QUIET "g1f3,g8f6,b1c3,b8c6,f3h4,f6h5,c3a4,c6a5,h4f5,h5f4,a4c5,a5c4"
#define PAWN_AT_4 "g1f3,g8f6,b1c3,a7a6,f3h4,f6h5,c3a4,b8c6,h4f5,h5f4,a4c5,c6a5"
#define CAPTURE_AT_5 "g1f3,b8c6,b1c3,c6e5,f3e5,g8f6,c3a4,f6h5,e5f3,h5f4,a4c5,a8b8"

static void script(const char *moves, const char *white, const char *black) {
    char text[256];
    snprintf(text, sizeof text, "moves=%s scores=%s", moves, white);
    bout_script(&bout.white, text);
    snprintf(text, sizeof text, "moves=%s scores=%s", moves, black);
    bout_script(&bout.black, text);
}

static void expect(const char *moves, const char *white, const char *black, Result result,
                   int plies) {
    script(moves, white, black);
    bout_expect(result, TERMINATION_ADJUDICATION, plies);
}

static void expect_none(const char *white, const char *black) {
    script(QUIET, white, black);
    bout_expect_clean();
}

TEST(a_side_resigns_on_its_own_scores_in_a_row) {
    bout.adjudication = (Adjudication){PLIES, .resign = {500, 2, false}};
    expect(QUIET, "-500", "0", RESULT_BLACK, 3);
    expect(QUIET, "none", "0,-900,m-3", RESULT_WHITE, 6);
    expect(QUIET, "-500,-499,-500", "0", RESULT_BLACK, 7);
    expect(QUIET, "-500,none,-500", "0", RESULT_BLACK, 7);
    expect(QUIET, "-500,m4,-500", "0", RESULT_BLACK, 7);
    expect_none("900", "-499");
}

TEST(two_sided_resignation_needs_both_and_waits_for_the_side_behind) {
    bout.adjudication = (Adjudication){PLIES, .resign = {500, 2, true}};
    expect(QUIET, "500", "-500", RESULT_WHITE, 4);
    expect(QUIET, "-500", "m5", RESULT_BLACK, 5);
    expect(QUIET, "500,499,500", "-500", RESULT_WHITE, 8);
    expect(QUIET, "500", "-500,none,-500", RESULT_WHITE, 8);
    expect_none("499", "-900");
    expect_none("900", "900");
}

TEST(a_draw_needs_level_scores_from_both_in_a_row) {
    bout.adjudication = (Adjudication){PLIES, .draw = {10, 2, 0}};
    expect(QUIET, "10", "-10", RESULT_DRAW, 4);
    expect(QUIET, "0,11,0", "0", RESULT_DRAW, 7);
    expect(QUIET, "0", "0,none,0", RESULT_DRAW, 8);
    expect(QUIET, "m1,0", "0", RESULT_DRAW, 5);
    expect_none("0", "-11");
}

TEST(a_capture_or_pawn_move_clears_the_draw_count_before_its_own_score) {
    bout.adjudication = (Adjudication){PLIES, .draw = {10, 3, 0}};
    expect(PAWN_AT_4, "0", "0", RESULT_DRAW, 9);
    expect(CAPTURE_AT_5, "0", "0", RESULT_DRAW, 10);
}

TEST(the_move_number_comes_from_the_position_so_both_forms_of_a_book_agree) {
    bout.adjudication = (Adjudication){PLIES, .draw = {10, 1, 5}};
    bout.opening = "Nf3 Nf6 Nc3";
    expect(QUIET, "0", "0", RESULT_DRAW, 7);
    bout.opening = "";
    bout.position = "rnbqkb1r/pppppppp/5n2/8/8/2N2N2/PPPPPPPP/R1BQKB1R b KQkq - 3 2";
    expect(&QUIET[strlen("g1f3,g8f6,b1c3,")], "0", "0", RESULT_DRAW, 7);
}

TEST(the_rules_come_first_then_resignation_then_a_draw_then_the_ply_limit) {
    bout.adjudication = (Adjudication){4, .resign = {5, 2, false}, .draw = {10, 2, 0}};
    script("f2f3,e7e5,g2g4,d8h4", "0", "-5");
    bout_expect(RESULT_BLACK, TERMINATION_CHECKMATE, 4);
    expect(QUIET, "0", "-5", RESULT_WHITE, 4);
    expect(QUIET, "0", "0", RESULT_DRAW, 4);
}

TEST(a_replay_refuses_an_adjudication_that_the_scores_do_not_bear_out) {
    bout.adjudication = (Adjudication){PLIES, .resign = {500, 2, false}};
    expect(QUIET, "-600", "0", RESULT_BLACK, 3);
    Replay *replay = replay_new();
    static const Adjudication OTHERS[] = {
        {0}, {.resign = {601, 2, false}}, {.resign = {500, 1, false}}};
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++)
        assert_false(replay_record(replay, bout.rules, &OTHERS[i], &bout.record, &bout.err));
    Record record = bout.record;
    record.outcome.result = RESULT_WHITE;
    assert_false(replay_record(replay, bout.rules, &bout.adjudication, &record, &bout.err));
    record = bout.record;
    record.notes = NULL;
    assert_false(replay_record(replay, bout.rules, &bout.adjudication, &record, &bout.err));
    replay_free(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BOUT_TEST(a_side_resigns_on_its_own_scores_in_a_row),
        BOUT_TEST(two_sided_resignation_needs_both_and_waits_for_the_side_behind),
        BOUT_TEST(a_draw_needs_level_scores_from_both_in_a_row),
        BOUT_TEST(a_capture_or_pawn_move_clears_the_draw_count_before_its_own_score),
        BOUT_TEST(the_move_number_comes_from_the_position_so_both_forms_of_a_book_agree),
        BOUT_TEST(the_rules_come_first_then_resignation_then_a_draw_then_the_ply_limit),
        BOUT_TEST(a_replay_refuses_an_adjudication_that_the_scores_do_not_bear_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
