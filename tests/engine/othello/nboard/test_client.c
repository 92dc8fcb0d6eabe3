#include "engine/othello/nboard/report.h"
#include "tests/support/othello_bout.h"

#define BOARD "TY[8]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- "

static int set_up(void **state) {
    bout_set_up(state);
    othello_bout_begin("nboard");
    bout_script(&bout.black, "heard=heard");
    return 0;
}

TEST(the_game_is_sent_once_and_every_later_move_is_echoed) {
    bout_option(&bout.black, "contempt", "2");
    bout.opening = "f5 d6";
    bout.adjudication.max_plies = 3;
    bout_expect_clean();
    assert_string_equal(bout_read("heard"),
                        "nboard 2\nset depth 4\nset contempt 2\nping 1\nping 2\n"
                        "set game (;GM[Othello]" BOARD "*]B[F5]W[D6];)\nping 3\ngo\n"
                        "move C3\nmove D3\nping 4\ngo\n");
    assert_string_equal(bout.record.identities[COLOR_BLACK]->name, "Scripted 4");
    const Thought *thought = &bout.record.notes[2].thought;
    assert_true(thought->score == 125 && thought->depth == 3 && thought->nodes == 100);

    bout.black.limits.depth = 7;
    bout_expect_clean();
    assert_contains(bout_read("heard"), "ping 5\nset depth 7\nset game ");
}

TEST(a_pass_is_sent_and_a_game_is_played_out) {
    bout.opening = "d3 c3 b3 b2 f5 a3";
    bout.adjudication.max_plies = 0;
    bout_script(&bout.white, "heard=heard");
    assert_int_equal(bout_try(), PLAYER_OK);
    assert_int_equal(bout.record.outcome.termination, TERMINATION_NO_MOVES);
    bout.opening = BEFORE_A_PASS;
    assert_int_equal(bout_try(), PLAYER_OK);
    assert_int_equal(bout.record.outcome.termination, TERMINATION_NO_MOVES);
    assert_contains(bout_read("heard"), "W[C1]B[PA];)\n");
    assert_contains(bout_read("heard"), "move PA\n");
}

TEST(any_position_can_be_set_up) {
    bout.position = "---------------------------OX------XO--------------------------- O";
    bout_expect_clean();
    assert_contains(bout_read("heard"), BOARD "O]W[E3];)\n");
}

TEST(a_clock_goes_with_the_game_at_every_move) {
    bout.black.limits = (Limits){.tc.base_ms = 605000};
    bout_expect_clean();
    assert_contains(bout_read("heard"), "set depth 60\n");
    assert_contains(bout_read("heard"), "TI[10:05]" BOARD "*];)\n");
    assert_int_equal(bout_count("heard", "]TI["), 3);
}

TEST(faults_are_those_of_any_engine) {
    othello_bout_expect_fault("say====_H8/1.0", TERMINATION_ILLEGAL_MOVE, "it played \"H8\"");
    othello_bout_expect_fault("say====_PA", TERMINATION_ILLEGAL_MOVE, "it played \"PA\"");
    othello_bout_expect_fault("say====", TERMINATION_ILLEGAL_MOVE, "without a move");
    othello_bout_expect_fault("do=exit", TERMINATION_CRASH, "it exited with status 3");
    bout.white.limits.timeout_ms = 500;
    othello_bout_expect_fault("do=babble", TERMINATION_STALL, "within its timeout of 0.5s");
    bout_script(&bout.white, "do=exit at=ping");
    assert_int_equal(bout_try(), PLAYER_UNABLE);
    assert_contains(bout.err.text,
                    "before it said \"pong\"; check that it runs here and speaks nboard");
}

TEST(a_job_that_is_not_trusted_may_set_only_contempt) {
    settings_put(&bout.black.engine->options, &(Setting){(char *)"contempt", (char *)"-1", true});
    bout_expect_clean();
    settings_put(&bout.black.engine->options, &(Setting){(char *)"book", (char *)"b", true});
    assert_int_equal(bout_try(), PLAYER_UNABLE);
    assert_contains(bout.err.text, "the option \"book\" from a job only with --trust-jobs");
}

static void expect_thought(const char *before, const char *answer, Thought expected) {
    NboardReport report = {.empties = 13};
    Word move;
    Thought thought = {0};
    assert_false(nboard_report_read(&report, before, &move, &thought));
    assert_false(nboard_report_read(&report, "search A1 -9 0 9", &move, &thought));
    assert_true(nboard_report_read(&report, answer, &move, &thought));
    assert_int_equal(move.length, 2);
    assert_int_equal(thought.score_kind, expected.score_kind);
    assert_int_equal(thought.score, expected.score);
    assert_int_equal(thought.depth, expected.depth);
    assert_int_equal(thought.nodes, expected.nodes);
}

TEST(a_thought_is_that_of_the_move_played) {
    expect_thought("nodestats 35805 0.00", "=== d6 -1.00 0.0",
                   (Thought){SCORE_POINTS, -100, .nodes = 35805});
    expect_thought("search F8   +64.00 0 100% ", "=== F8/62.00/0.00",
                   (Thought){SCORE_POINTS, 6200, .depth = 13});
    expect_thought("book F5-D6 0.29,-2 17 22@73% x", "=== F5",
                   (Thought){SCORE_POINTS, 29, .depth = 22});
    expect_thought("search PA 4 0 6", "=== PA//1.5", (Thought){SCORE_POINTS, 400, .depth = 6});
    expect_thought("status", "=== C6//0.00", (Thought){0});
    expect_thought("search C6 nan 0 99999999999", "=== C6/1e300", (Thought){0});
    expect_thought("nodestats 99999999999999999999999", "=== C6/x", (Thought){0});
}

#define NBOARD_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, bout_tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        NBOARD_TEST(the_game_is_sent_once_and_every_later_move_is_echoed),
        NBOARD_TEST(a_pass_is_sent_and_a_game_is_played_out),
        NBOARD_TEST(any_position_can_be_set_up),
        NBOARD_TEST(a_clock_goes_with_the_game_at_every_move),
        NBOARD_TEST(faults_are_those_of_any_engine),
        NBOARD_TEST(a_job_that_is_not_trusted_may_set_only_contempt),
        NBOARD_TEST(a_thought_is_that_of_the_move_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
