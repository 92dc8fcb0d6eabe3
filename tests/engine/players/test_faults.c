#include "base/text.h"
#include "base/thread.h"
#include "base/time.h"
#include "engine/replay.h"
#include "tests/support/bout.h"
#include "tests/support/tsv.h"

enum { HOUR_MS = 3600000 };

static void expect_fault(Color color, Termination kind, const char *part) {
    assert_int_equal(bout.record.fault_count, 1);
    const Fault *fault = &bout.record.faults[0];
    assert_int_equal(fault->color, color);
    assert_int_equal(fault->kind, kind);
    assert_contains(fault->detail, part);
    assert_true(strlen(fault->detail) < FAULT_DETAIL_SIZE);
    assert_true(text_is_valid(fault->detail, strlen(fault->detail)));
}

/* Black misbehaves on its second move, once. */
static void costs_one_game(const char *misdeed, Termination kind, const char *detail) {
    char script[128];
    snprintf(script, sizeof script, "do=%s at=2 once=done pids=pids", misdeed);
    bout_script(&bout.black, script);
    bout_expect(RESULT_WHITE, kind, 3);
    expect_fault(COLOR_BLACK, kind, detail);
    bout_await_deaths("pids");
    bout.black.limits = (Limits){.depth = 1};
    bout_expect_clean();
    referee_rest(bout.referee);
    assert_int_equal(remove("done") + remove("pids"), 0);
}

TEST(a_crash_without_a_clock_is_noticed_with_its_signal_and_last_words) {
    bout.black.limits.timeout_ms = HOUR_MS;
    costs_one_game("crash", TERMINATION_CRASH, "at ply 4 it died of signal 6");
    costs_one_game("exit", TERMINATION_CRASH,
                   "it exited with status 3\nstdout: readyok\nstdout: info");
    costs_one_game("crash", TERMINATION_CRASH, "\nstderr: assertion failed: the king is missing");
}

TEST(a_dead_engine_is_noticed_though_its_child_holds_the_pipes) {
    bout.black.limits.timeout_ms = HOUR_MS;
    costs_one_game("orphan", TERMINATION_CRASH, "exited with status 3");
}

TEST(an_engine_that_closes_its_output_has_crashed) {
    costs_one_game("close", TERMINATION_CRASH, "closed its output");
}

TEST(an_engine_that_dies_while_the_other_thinks_loses_at_its_turn_and_raises_no_signal) {
    bout_script(&bout.white, "do=exit at=moved");
    bout_script(&bout.black, "do=late delay=50");
    bout_expect(RESULT_BLACK, TERMINATION_CRASH, 2);
}

TEST(a_hang_without_a_clock_ends_at_the_timeout_however_much_is_said) {
    bout.black.limits.timeout_ms = 500;
    costs_one_game("hang", TERMINATION_STALL, "no move within its timeout of 0.5s");
    bout.black.limits.timeout_ms = 500;
    costs_one_game("babble", TERMINATION_STALL, "stdout: info depth 1");
}

TEST(a_hang_with_a_clock_loses_on_time) {
    bout.black.limits = (Limits){.tc.base_ms = 500};
    costs_one_game("hang", TERMINATION_TIME_FORFEIT, "had still not moved");
    bout.black.limits = (Limits){.movetime_ms = 1, .timemargin_ms = 500};
    costs_one_game("hang", TERMINATION_TIME_FORFEIT, "had still not moved");
}

TEST(an_illegal_or_missing_move_loses_and_is_not_among_the_moves) {
    costs_one_game("illegal", TERMINATION_ILLEGAL_MOVE, "\"a1a1\", which is not a legal move in ");
    costs_one_game("none", TERMINATION_ILLEGAL_MOVE, "\"(none)\"");
    costs_one_game("missing", TERMINATION_ILLEGAL_MOVE, "without a move");
}

TEST(an_illegal_move_loses_even_to_a_bare_king) {
    bout.position = "4k3/8/8/8/8/8/8/R3K3 w - - 0 60";
    bout_script(&bout.white, "do=illegal");
    bout_expect(RESULT_BLACK, TERMINATION_ILLEGAL_MOVE, 0);
}

TEST(a_late_move_loses_on_time_and_never_reaches_the_next_game) {
    static const char *const SCRIPTS[] = {"do=late delay=30 once=a moves=e2e4",
                                          "do=late delay=400 once=b moves=e2e4"};
    for (size_t i = 0; i < COUNT_OF(SCRIPTS); i++) {
        bout_script(&bout.white, SCRIPTS[i]);
        bout.white.limits = (Limits){.tc.base_ms = 10};
        bout.opening = "";
        bout_expect(RESULT_BLACK, TERMINATION_TIME_FORFEIT, 0);
        expect_fault(COLOR_WHITE, TERMINATION_TIME_FORFEIT, "after its time ran out");
        /* Here the stale e2e4 would be illegal. */
        bout.opening = "e4 e5";
        bout.white.limits = (Limits){.depth = 1};
        bout_expect_clean();
    }
}

TEST(running_out_of_time_is_scored_by_what_the_other_could_still_do) {
    bout_script(&bout.white, "do=late delay=5");
    bout_script(&bout.black, "do=late delay=5");
    bout.white.limits = bout.black.limits = (Limits){.tc.base_ms = 1};
    Tsv *rows = tsv_open("chess/timeouts.tsv");
    while (tsv_next(rows)) {
        bout.position = tsv_cell(rows, "fen");
        static const char *const SCORES[] = {"*", "1-0", "0-1", "1/2-1/2", NULL};
        bout_expect((Result)text_index(tsv_cell(rows, "result"), SCORES), TERMINATION_TIME_FORFEIT,
                    0);
        expect_fault((Color)text_index(tsv_cell(rows, "flagged"), COLOR_NAMES),
                     TERMINATION_TIME_FORFEIT, "at ply 1");
    }
    tsv_close(rows);
}

TEST(floods_a_huge_line_and_garbage_cost_nothing) {
    static const char *const SCRIPTS[] = {"do=flood scores=17", "do=flood-errors scores=17",
                                          "do=huge-line scores=17", "do=garbage scores=17"};
    for (size_t i = 0; i < COUNT_OF(SCRIPTS); i++) {
        bout_script(&bout.white, SCRIPTS[i]);
        bout_expect_clean();
        assert_int_equal(bout.record.notes[0].thought.score, 17);
    }
}

TEST(standard_error_is_drained_while_the_other_side_thinks) {
    /* Black cannot move until White, whose turn it is not, has written more than a pipe holds. */
    bout_wrap(&bout.white, "./white",
              "{ until [ -e asked ]; do sleep 0.01; done; head -c 1000000 /dev/zero >&2\n"
              "touch drained; } &\nexec \"$ENGINE\"");
    bout_wrap(
        &bout.black, "./black",
        "while read -r line; do case $line in go*) touch asked\n"
        "until [ -e drained ]; do sleep 0.01; done;; esac; echo \"$line\"; done | \"$ENGINE\"");
    bout_expect_clean();
}

TEST(a_faults_detail_is_printable_and_bounded_whatever_was_said) {
    bout_wrap(&bout.white, "./noisy",
              "for i in $(seq 100); do head -c 300 /dev/zero; echo; done >&2\n"
              "printf '\\033[2J\\377 the end\\n' >&2; exec \"$ENGINE\" do=exit");
    bout_expect(RESULT_BLACK, TERMINATION_CRASH, 0);
    expect_fault(COLOR_WHITE, TERMINATION_CRASH, "\nstderr: \\x1b[2J\\xff the end");
}

TEST(in_a_repeatable_run_a_crash_or_stall_that_does_not_recur_is_not_scored) {
    bout.repeatable = true;
    bout.opening = "d4 d5 c4";
    bout_expect_clean();
    Move undisturbed[9];
    memcpy(undisturbed, bout.record.moves, sizeof undisturbed);

    bout_script(&bout.white, "do=crash at=1 once=a pids=white");
    bout_script(&bout.black, "do=hang at=3 once=b pids=black");
    bout.black.limits.timeout_ms = 500;
    bout_expect(RESULT_DRAW, TERMINATION_MAX_PLIES, 6);
    assert_memory_equal(bout.record.moves, undisturbed, sizeof undisturbed);
    assert_int_equal(bout.record.fault_count, 2);
    assert_int_equal(bout.record.faults[0].kind, TERMINATION_CRASH);
    assert_int_equal(bout.record.faults[1].kind, TERMINATION_STALL);
    assert_int_equal(bout_count("white", "\n"), 3);
    assert_int_equal(bout_count("black", "\n"), 3);
}

TEST(in_a_repeatable_run_a_second_crash_counts_and_so_does_a_first_illegal_move) {
    bout.repeatable = true;
    bout_script(&bout.white, "do=crash at=2");
    bout_expect(RESULT_BLACK, TERMINATION_CRASH, 2);
    assert_int_equal(bout.record.fault_count, 2);
    bout_script(&bout.white, "do=illegal once=done");
    bout_expect(RESULT_BLACK, TERMINATION_ILLEGAL_MOVE, 0);
}

static bool replays(Record record) {
    Replay *replay = replay_new();
    bool replayed = replay_record(replay, bout.rules, &bout.adjudication, &record, &bout.err);
    replay_free(replay);
    return replayed;
}

TEST(a_replay_refuses_a_forfeit_that_the_faults_do_not_bear_out) {
    bout_script(&bout.white, "do=crash at=2");
    bout_expect(RESULT_BLACK, TERMINATION_CRASH, 2);
    Record record = bout.record;
    record.outcome.result = RESULT_WHITE;
    assert_false(replays(record));

    record = bout.record;
    record.fault_count = 0;
    assert_false(replays(record));
    const Fault faults[] = {{COLOR_BLACK, TERMINATION_CRASH, ""},
                            {COLOR_WHITE, TERMINATION_STALL, ""},
                            {COLOR_WHITE, TERMINATION_ILLEGAL_MOVE, ""},
                            {COLOR_WHITE, TERMINATION_CRASH, ""}};
    record.fault_count = 1;
    for (int i = 0; i < 4; i++) {
        record.faults = &faults[i];
        assert_int_equal(replays(record), i == 3);
    }
    record.faults = &faults[2];
    record.fault_count = 2;
    assert_false(replays(record));
}

/* Stops the game once the engine has heard `word` and the pulse has gone on beating. */
static void *stop_after(void *word) {
    while (!bout_count("heard", word)) time_sleep_ms(1);
    for (uint64_t beats = bout.pulse.beats; bout.pulse.beats < beats + 3;) time_sleep_ms(1);
    bout.pulse.stop = true;
    return NULL;
}

TEST(the_pulse_beats_in_every_wait_and_ends_it) {
    static const char *const CASES[][2] = {{"do=hang at=uci heard=heard pids=pids", "uci"},
                                           {"do=hang at=isready heard=heard pids=pids", "isready"},
                                           {"do=hang heard=heard pids=pids", "go"},
                                           {"do=babble heard=heard pids=pids", "go"}};
    bout.white.limits.timeout_ms = bout.white.limits.startup_ms = HOUR_MS;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        bout_script(&bout.white, CASES[i][0]);
        pthread_t thread;
        assert_true(thread_start(&thread, "stopper", stop_after, (void *)CASES[i][1], &bout.err));
        assert_int_equal(bout_try(), PLAYER_STOPPED);
        pthread_join(thread, NULL);
        bout_await_deaths("pids");
        bout.pulse.stop = false;
        remove("heard");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BOUT_TEST(a_crash_without_a_clock_is_noticed_with_its_signal_and_last_words),
        BOUT_TEST(a_dead_engine_is_noticed_though_its_child_holds_the_pipes),
        BOUT_TEST(an_engine_that_closes_its_output_has_crashed),
        BOUT_TEST(
            an_engine_that_dies_while_the_other_thinks_loses_at_its_turn_and_raises_no_signal),
        BOUT_TEST(a_hang_without_a_clock_ends_at_the_timeout_however_much_is_said),
        BOUT_TEST(a_hang_with_a_clock_loses_on_time),
        BOUT_TEST(an_illegal_or_missing_move_loses_and_is_not_among_the_moves),
        BOUT_TEST(an_illegal_move_loses_even_to_a_bare_king),
        BOUT_TEST(a_late_move_loses_on_time_and_never_reaches_the_next_game),
        BOUT_TEST(running_out_of_time_is_scored_by_what_the_other_could_still_do),
        BOUT_TEST(floods_a_huge_line_and_garbage_cost_nothing),
        BOUT_TEST(standard_error_is_drained_while_the_other_side_thinks),
        BOUT_TEST(a_faults_detail_is_printable_and_bounded_whatever_was_said),
        BOUT_TEST(in_a_repeatable_run_a_crash_or_stall_that_does_not_recur_is_not_scored),
        BOUT_TEST(in_a_repeatable_run_a_second_crash_counts_and_so_does_a_first_illegal_move),
        BOUT_TEST(a_replay_refuses_a_forfeit_that_the_faults_do_not_bear_out),
        BOUT_TEST(the_pulse_beats_in_every_wait_and_ends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
