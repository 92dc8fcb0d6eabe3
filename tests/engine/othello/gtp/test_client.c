#include "tests/support/othello_bout.h"

#define GREETING                                                                                   \
    "name\nversion\nknown_command time_settings\nknown_command time_left\n"                        \
    "known_command set_game\nboardsize 8\n"

static int set_up(void **state) {
    bout_set_up(state);
    othello_bout_begin("gtp");
    bout_script(&bout.black, "heard=heard");
    return 0;
}

static void expect_unable(const char *part) {
    assert_int_equal(bout_try(), PLAYER_UNABLE);
    assert_contains(bout.err.text, part);
}

TEST(options_come_once_and_the_opening_is_played_before_the_first_question) {
    bout_option(&bout.black, "level", "3");
    bout_option(&bout.black, "clear_cache", "");
    bout.opening = "f5 d6";
    bout.adjudication.max_plies = 3;
    bout_expect_clean();
    bout_expect_clean();
#define GAME                                                                                       \
    "clear_board\nplay black f5\nplay white d6\ngenmove black\nplay white d3\ngenmove black\n"
    assert_string_equal(bout_read("heard"), GREETING "level 3\nclear_cache\n" GAME GAME);
    assert_string_equal(bout.record.identities[COLOR_BLACK]->name, "Scripted 1.0");
}

TEST(a_pass_is_neither_sent_nor_asked_for) {
    bout.opening = BEFORE_A_PASS;
    bout.adjudication.max_plies = 0;
    bout_script(&bout.white, "heard=heard");
    assert_int_equal(bout_try(), PLAYER_OK);
    assert_int_equal(bout.record.outcome.termination, TERMINATION_NO_MOVES);
    assert_contains(bout_read("heard"), "play white c1\ngenmove white\n");
    assert_int_equal(bout_count("heard", "pass"), 0);
}

TEST(an_analyst_is_asked_about_what_follows_a_pass_and_may_not_resign) {
    bout.opening = BEFORE_A_PASS;
    bout_expect_clean();
    bout_script(&bout.white, "heard=analyst");
    assert_int_equal(referee_analyse(bout.referee, &bout.white, 8, &bout.record, &bout.err),
                     PLAYER_OK);
    assert_int_equal(bout.record.analyses[0].best, 64);
    assert_contains(bout_read("analyst"), "play white c1\ngenmove white\n");
    assert_int_equal(referee_analyse(bout.referee, &bout.white, 0, &bout.record, &bout.err),
                     PLAYER_OK);
    assert_int_equal(bout.record.analyses[1].best, 19); /* d3 */
    bout.record.analysis_count = 0;
    bout_script(&bout.white, "say==_resign");
    assert_int_equal(referee_analyse(bout.referee, &bout.white, 0, &bout.record, &bout.err),
                     PLAYER_UNABLE);
    assert_contains(bout.err.text, "it resigned");
}

static void expect_told(Limits limits, const char *lines) {
    remove("heard");
    bout.black.limits = limits;
    bout_expect_clean();
    assert_contains(bout_read("heard"), lines);
}

TEST(clocks_are_told_in_whole_seconds) {
    expect_told((Limits){.tc = {0, 600000, 2500}},
                "clear_board\ntime_settings 602 0 0\ntime_left black 602 0\ngenmove black\n");
    assert_int_equal(bout_count("heard", "time_settings "), 1);
    assert_int_equal(bout_count("heard", "time_left black"), 3);
    expect_told((Limits){.tc = {20, 600000, 0}},
                "time_settings 0 600 20\ntime_left black 600 20\n");
    assert_contains(bout_read("heard"), " 19\ngenmove");
    expect_told((Limits){.movetime_ms = 90000}, "time_settings 0 90 1\ntime_left black 90 1\n");
    expect_told((Limits){.movetime_ms = 500, .timemargin_ms = 60000},
                "time_settings 0 1 1\ntime_left black 0 1\n");
    expect_told((Limits){0}, "clear_board\ntime_settings 0 1 0\ngenmove black\n");
}

TEST(an_engine_that_knows_no_clock_or_refuses_it_plays_all_the_same) {
    const Limits limits = {.tc.base_ms = 600000};
    bout_script(&bout.black, "heard=heard clockless");
    expect_told(limits, "clear_board\ngenmove black\n");
    bout_script(&bout.black, "heard=heard refuse=time_left");
    expect_told(limits, "time_left black 600 0\ngenmove black\n");
}

TEST(a_reply_may_be_in_capitals_carry_an_id_and_follow_chatter) {
    bout.adjudication.max_plies = 1;
    const char *const scripts[] = {"say==_F5", "say==7_f5_", "say==F5", "say=thinking|====|=_f5\r"};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        bout_script(&bout.black, scripts[i]);
        bout_expect_clean();
        assert_int_equal(bout.record.moves[0], 37);
    }
}

TEST(resigning_loses_without_a_fault_or_a_restart) {
    bout_script(&bout.white, "say==_RESIGN at=2 pids=pids");
    bout_expect(RESULT_BLACK, TERMINATION_RESIGNATION, 3);
    bout_expect(RESULT_BLACK, TERMINATION_RESIGNATION, 3);
    assert_int_equal(bout.record.fault_count, 0);
    assert_int_equal(bout_count("pids", "\n"), 1);
}

TEST(an_answer_that_is_no_legal_move_loses) {
    const Termination kind = TERMINATION_ILLEGAL_MOVE;
    othello_bout_expect_fault("say==_h8", kind, "at ply 4 it played \"h8\", which is not a legal");
    othello_bout_expect_fault("say==_pass", kind, "it played \"pass\"");
    othello_bout_expect_fault("say==", kind, "it answered without a move");
    othello_bout_expect_fault("say=?_busy", kind, "it refused \"genmove white\", saying \"busy\"");
    bout_script(&bout.white, "refuse=play");
    bout_expect(RESULT_BLACK, kind, 1);
    assert_contains(bout.record.faults[0].detail, "it refused \"play black d3\"");
}

TEST(a_crash_a_stall_and_a_flag_are_faults) {
    othello_bout_expect_fault("do=crash", TERMINATION_CRASH, "it died of signal 6");
    bout.white.limits.timeout_ms = 500;
    othello_bout_expect_fault("do=hang", TERMINATION_STALL, "within its timeout of 0.5s");
    bout.white.limits = (Limits){.tc.base_ms = 500};
    othello_bout_expect_fault("do=hang", TERMINATION_TIME_FORFEIT, "its time ran out");
}

TEST(what_it_cannot_do_is_refused_before_a_game) {
    bout_script(&bout.black, "refuse=boardsize");
    expect_unable("it refused \"boardsize 8\", saying \"not today\"");
    bout_script(&bout.black, "do=exit at=version");
    expect_unable("exited with status 3 before it said \"=\" to \"version\"");
    bout_script(&bout.black, "refuse=level");
    bout_option(&bout.black, "level", "3");
    expect_unable("it refused \"level 3\"");
    bout_script(&bout.black, "heard=heard");
    bout.black.engine->options.items[0].untrusted = true;
    expect_unable("only with --trust-jobs");
    assert_int_equal(bout_count("heard", "level"), 0);
    bout.position = "---------------------------OX------XO--------------------------- O";
    expect_unable("gtp cannot set up the position");
}

#define GTP_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, bout_tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        GTP_TEST(options_come_once_and_the_opening_is_played_before_the_first_question),
        GTP_TEST(a_pass_is_neither_sent_nor_asked_for),
        GTP_TEST(an_analyst_is_asked_about_what_follows_a_pass_and_may_not_resign),
        GTP_TEST(clocks_are_told_in_whole_seconds),
        GTP_TEST(an_engine_that_knows_no_clock_or_refuses_it_plays_all_the_same),
        GTP_TEST(a_reply_may_be_in_capitals_carry_an_id_and_follow_chatter),
        GTP_TEST(resigning_loses_without_a_fault_or_a_restart),
        GTP_TEST(an_answer_that_is_no_legal_move_loses),
        GTP_TEST(a_crash_a_stall_and_a_flag_are_faults),
        GTP_TEST(what_it_cannot_do_is_refused_before_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
