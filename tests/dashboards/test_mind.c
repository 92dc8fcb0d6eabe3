#include "base/time.h"
#include "dashboards/terminal/table/mind.h"
#include "tests/support/othello_bout.h"

enum { PATIENCE_MS = 120000 };

static Game game;

static void set_game(const char *position, const char *line) {
    Position start;
    assert_true(bout.rules->parse_position(position, strlen(position), &start, &bout.err));
    game_begin(&game, bout.rules, &start);
    assert_true(game_play_line(&game, line, &bout.err));
}

static void pause_until(int64_t deadline_ms) {
    assert_true(time_now_ms() < deadline_ms);
    time_sleep_ms(1);
}

static MindAnswer await_answer(Mind *mind) {
    MindAnswer answer;
    assert_true(mind_is_busy(mind));
    for (int64_t end = time_now_ms() + PATIENCE_MS; !mind_take_answer(mind, &answer);)
        pause_until(end);
    assert_false(mind_is_busy(mind));
    return answer;
}

static void await_heard(const char *words) {
    for (int64_t end = time_now_ms() + PATIENCE_MS; !bout_count("heard", words);) pause_until(end);
}

static MindAnswer ask(Mind *mind, const PlayerSpec *spec) {
    mind_choose(mind, &game, spec, (Rng){0});
    return await_answer(mind);
}

static void expect_move(MindAnswer answer, const char *expected) {
    char text[MOVE_TEXT_SIZE];
    assert_false(answer.has_failed);
    game.rules->format_move(&game.position, answer.choice.move, text);
    assert_string_equal(text, expected);
}

static void play_answer(Mind *mind, const PlayerSpec *spec) {
    MindAnswer answer = ask(mind, spec);
    if (answer.has_failed) fail_msg("%s", answer.error.text);
    Buffer text = {0};
    assert_true(game_replay(&game, answer.choice.move, &text));
    buffer_free(&text);
}

static void play_any(void) {
    Move moves[MOVES_MAX];
    game.rules->legal_moves(&game.position, moves);
    game_play(&game, moves[0]);
}

TEST(the_adviser_finds_a_mate_and_the_answer_comes_once) {
    PlayerSpec adviser = mind_default_adviser(bout.rules);
    assert_string_equal(adviser.name, "hard");
    adviser.limits.depth = 2;
    Mind *mind = mind_new();
    set_game(START_FEN, "f3 e5 g4");
    MindAnswer answer = ask(mind, &adviser);
    expect_move(answer, "Qh4#");
    assert_false(mind_take_answer(mind, &answer));
    mind_free(mind);
}

TEST(a_new_question_replaces_an_endless_one) {
    PlayerSpec endless = mind_default_adviser(bout.rules), quick = endless;
    endless.limits.depth = LIMITS_DEPTH_MAX;
    quick.limits.depth = 2;
    Mind *mind = mind_new();
    for (int round = 0; round < 20; round++) {
        set_game(START_FEN, "");
        mind_choose(mind, &game, &endless, (Rng){0});
        set_game(START_FEN, "f3 e5 g4");
        if (round % 2) expect_move(ask(mind, &quick), "Qh4#");
    }
    mind_choose(mind, &game, &quick, (Rng){0});
    mind_forget(mind);
    assert_false(mind_is_busy(mind));
    assert_false(mind_take_answer(mind, &(MindAnswer){0}));
    mind_free(mind);
}

TEST(an_engine_keeps_its_process_and_hears_of_a_new_game_only_after_an_undo) {
    bout_script(&bout.white, "heard=heard pids=pids");
    Mind *mind = mind_new();
    set_game(START_FEN, "");
    play_answer(mind, &bout.white);
    play_any();
    play_answer(mind, &bout.white);
    assert_int_equal(bout_count("heard", "ucinewgame"), 1);
    game_copy_plies(&game, &game, 2);
    play_answer(mind, &bout.white);
    assert_int_equal(bout_count("heard", "ucinewgame"), 2);
    assert_int_equal(bout_count("pids", "\n"), 1);
    mind_free(mind);
    bout_await_deaths("pids");
}

TEST(an_engines_clock_runs_down_and_an_undo_gives_the_time_back) {
    bout_script(&bout.white, "heard=heard do=late delay=5");
    bout.white.limits = (Limits){.tc.base_ms = 600000};
    Mind *mind = mind_new();
    set_game(START_FEN, "");
    play_answer(mind, &bout.white);
    play_any();
    play_answer(mind, &bout.white);
    assert_int_equal(bout_count("heard", "wtime 600000"), 1);
    assert_int_equal(bout_count("heard", "wtime"), 2);
    set_game(START_FEN, "");
    play_answer(mind, &bout.white);
    assert_int_equal(bout_count("heard", "wtime 600000"), 2);
    mind_free(mind);
}

TEST(an_engine_that_hangs_is_ended_with_the_mind) {
    bout_script(&bout.white, "heard=heard pids=pids do=hang");
    bout.white.limits.timeout_ms = DURATION_MAX_MS;
    Mind *mind = mind_new();
    set_game(START_FEN, "");
    mind_choose(mind, &game, &bout.white, (Rng){0});
    await_heard("go depth");
    assert_false(mind_take_answer(mind, &(MindAnswer){0}));
    mind_free(mind);
    bout_await_deaths("pids");
}

TEST(a_fault_is_reported_and_the_next_question_has_a_new_process) {
    bout_script(&bout.white, "do=exit once=done");
    bout_command(&bout.black, "./missing");
    Mind *mind = mind_new();
    set_game(START_FEN, "");
    MindAnswer answer = ask(mind, &bout.white);
    assert_true(answer.has_failed);
    assert_int_equal(answer.choice.fault, TERMINATION_CRASH);
    play_answer(mind, &bout.white);
    answer = ask(mind, &bout.black);
    assert_true(answer.has_failed);
    assert_contains(answer.error.text, "missing");
    mind_free(mind);
}

TEST(othello_engines_play_on_and_follow_an_undo) {
    const char *const protocols[] = {"gtp", "nboard"};
    for (size_t i = 0; i < COUNT_OF(protocols); i++) {
        othello_bout_begin(protocols[i]);
        Mind *mind = mind_new();
        set_game(OTHELLO_START, "");
        while (!outcome_is_over(game.outcome)) {
            play_answer(mind, &bout.black);
            if (!outcome_is_over(game.outcome)) play_any();
        }
        game_copy_plies(&game, &game, 5);
        play_answer(mind, &bout.black);
        set_game(OTHELLO_START, BEFORE_A_PASS);
        expect_move(ask(mind, &bout.black), "pass");
        mind_free(mind);
    }
}

TEST(the_solver_gives_up_a_hopeless_task_and_solves_a_small_one) {
    othello_bout_begin("gtp");
    Mind *mind = mind_new();
    set_game(OTHELLO_START, "");
    mind_solve(mind, &game);
    /* c1 takes White's only disc, and the empty squares go to the winner. */
    set_game("XO-----------------------------------------------------------XXX X", "");
    mind_solve(mind, &game);
    MindAnswer answer = await_answer(mind);
    expect_move(answer, "c1");
    assert_int_equal(answer.ending.score, 64);
    mind_free(mind);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BOUT_TEST(the_adviser_finds_a_mate_and_the_answer_comes_once),
        BOUT_TEST(a_new_question_replaces_an_endless_one),
        BOUT_TEST(an_engine_keeps_its_process_and_hears_of_a_new_game_only_after_an_undo),
        BOUT_TEST(an_engines_clock_runs_down_and_an_undo_gives_the_time_back),
        BOUT_TEST(an_engine_that_hangs_is_ended_with_the_mind),
        BOUT_TEST(a_fault_is_reported_and_the_next_question_has_a_new_process),
        BOUT_TEST(othello_engines_play_on_and_follow_an_undo),
        BOUT_TEST(the_solver_gives_up_a_hopeless_task_and_solves_a_small_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
