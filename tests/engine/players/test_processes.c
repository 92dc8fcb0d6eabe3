#include "base/memory.h"
#include "engine/players/engine.h"
#include "engine/players/lineup.h"
#include "tests/support/bout.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void expect_unable(const char *part) {
    assert_int_equal(bout_try(), PLAYER_UNABLE);
    assert_int_equal(referee_unable_seat(bout.referee), COLOR_BLACK);
    assert_contains(bout.err.text, part);
    Identity identity;
    Error err;
    assert_false(engine_probe(bout.rules, &bout.black, &identity, &err));
    assert_int_equal(err.kind, ERROR_INPUT);
    assert_contains(err.text, part);
}

TEST(an_engine_that_cannot_start_gives_no_game_and_the_cause) {
    bout_command(&bout.black, "/no/such/engine");
    expect_unable("cannot start /no/such/engine: No such file");
    bout_command(&bout.black, "no-such-engine");
    expect_unable("not on the PATH");
    bout_command(&bout.black, "/");
    expect_unable("not a file");
    bout_wrap(&bout.black, "./engine", "exec \"$ENGINE\"");
    assert_int_equal(chmod("engine", 0600), 0);
    expect_unable("not executable");
    assert_true(chmod("engine", 0700) == 0 && truncate("engine", 0) == 0);
    expect_unable("no program for this machine");
    bout_command(&bout.black, TEST_ENGINE);
    bout.black.engine->dir = memory_text("/no/such/folder");
    expect_unable("/no/such/folder is not a folder");
}

TEST(an_engine_that_fails_its_handshake_gives_no_game_and_its_last_words) {
    bout_script(&bout.black, "do=crash at=uci");
    expect_unable("before it said \"uciok\"");
    assert_contains(bout.err.text, "the king is missing");
    bout_script(&bout.black, "do=exit at=isready");
    expect_unable("exited with status 3 before it said \"readyok\"");
    bout_script(&bout.black, "do=babble at=uci");
    bout.black.limits.startup_ms = 100;
    expect_unable("did not say \"uciok\" within 0.1s");
}

TEST(an_engine_that_does_not_read_cannot_block_a_write) {
    bout_wrap(&bout.black, "./deaf",
              "echo option name Text type string; echo uciok; exec sleep 999");
    char *text = memory_format("%2000000s", "more than a pipe holds");
    bout_option(&bout.black, "Text", text);
    free(text);
    bout.black.limits.startup_ms = 500;
    assert_int_equal(bout_try(), PLAYER_UNABLE);
    assert_contains(bout.err.text, "did not say \"readyok\"");
}

TEST(a_slow_start_has_its_own_limit_and_is_off_the_clock) {
    bout_script(&bout.black, "do=late at=isready delay=700");
    bout.black.limits = (Limits){.tc.base_ms = 600, .startup_ms = 50};
    assert_int_equal(bout_try(), PLAYER_UNABLE);
    assert_contains(bout.err.text, "raise its startup");
    bout.black.limits.startup_ms = 0;
    bout_expect_clean();
}

TEST(a_path_with_spaces_is_one_argument_and_its_file_is_identified) {
    bout_wrap(&bout.white, "./my", "exit 1");
    bout_wrap(&bout.white, "./my engine", "sha256sum <\"$0\" >sum; exec \"$ENGINE\" \"name=$1\"");
    bout_script(&bout.white, "$HOME;*\x1b");
    bout_expect_clean();
    const Identity *identity = bout.record.identities[COLOR_WHITE];
    assert_string_equal(identity->name, "$HOME;*\\x1b");
    assert_int_equal(strlen(identity->sha256), 64);
    assert_contains(bout_read("sum"), identity->sha256);
    assert_string_equal(bout.record.identities[COLOR_BLACK]->name, "Scripted 1.0");
}

TEST(an_engine_gets_its_folder_and_environment_and_nothing_else_of_ours) {
    assert_int_equal(mkdir("home", 0700), 0);
    bout_wrap(&bout.white, "./engine",
              "echo \"$KEPT $REPLACED\" >env; [ -e /proc/$$/fd/77 ] && touch leaked\n"
              "exec \"$ENGINE\"");
    bout.white.engine->dir = memory_text("home");
    settings_put(&bout.white.engine->env, &(Setting){(char *)"REPLACED", (char *)"new", false});
    setenv("KEPT", "kept", 1);
    setenv("REPLACED", "old", 1);
    assert_int_equal(dup2(STDERR_FILENO, 77), 77);
    bout_expect_clean();
    close(77);
    assert_string_equal(bout_read("home/env"), "kept new\n");
    assert_int_equal(access("home/leaked", F_OK), -1);
}

static pid_t pid_in(const char *path) {
    pid_t pid = (pid_t)strtol(bout_read(path), NULL, 10);
    assert_true(pid > 1);
    return pid;
}

TEST(an_engine_leads_its_own_group_with_no_signal_blocked_or_ignored) {
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &usual);
    signal(SIGUSR1, SIG_IGN);
    bout_script(&bout.white, "pids=pids");
    bout_expect_clean();
    signal(SIGUSR1, SIG_DFL);
    sigprocmask(SIG_SETMASK, &usual, NULL);

    pid_t pid = pid_in("pids");
    assert_int_equal(getpgid(pid), pid);
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/status", (int)pid);
    assert_contains(bout_read(path), "SigBlk:\t0000000000000000\n");
    /* The C library keeps two signals above these for itself. */
    const char *ignored = strstr(bout_read(path), "SigIgn:") + strlen("SigIgn:");
    assert_int_equal(strtoull(ignored, NULL, 16) & 0x7FFFFFFF, 0);
}

TEST(a_process_is_reused_in_either_colour_unless_its_player_asks_for_a_restart) {
    bout_script(&bout.white, "pids=kept");
    bout_script(&bout.black, "pids=restarted");
    bout.black.engine->restart = true;
    for (int game = 0; game < 3; game++) {
        bout_expect_clean();
        const PlayerSpec white = bout.white;
        bout.white = bout.black;
        bout.black = white;
        /* The job that the last game came from may be gone. */
        bout.black.engine = engine_spec_copy(white.engine);
        engine_spec_free(white.engine);
    }
    assert_int_equal(bout_count("kept", "\n"), 1);
    assert_int_equal(bout_count("restarted", "\n"), 3);
}

TEST(a_player_that_meets_itself_has_two_processes) {
    free(bout.black.name);
    bout.black.name = memory_text(bout.white.name);
    bout_script(&bout.white, "pids=pids");
    bout_script(&bout.black, "pids=pids");
    bout_expect_clean();
    bout_expect_clean();
    assert_int_equal(bout_count("pids", "\n"), 2);
}

TEST(the_player_that_has_waited_longest_gives_up_its_seat) {
    bout_script(&bout.black, "pids=regular");
    for (int guest = 0; guest < LINEUP_SEATS; guest++) {
        char script[32];
        snprintf(script, sizeof script, "pids=guest%d", guest);
        bout_script(&bout.white, script);
        bout_expect_clean();
    }
    bout_await_deaths("guest0");
    assert_int_equal(kill(pid_in("guest1"), 0), 0);
    assert_int_equal(bout_count("regular", "\n"), 1);
}

TEST(an_engine_that_fails_between_games_is_restarted_without_a_fault) {
    bout_script(&bout.white, "pids=white");
    bout_script(&bout.black, "do=hang at=ucinewgame game=2 pids=black");
    bout.black.limits.startup_ms = 1000;
    bout_expect_clean();
    assert_int_equal(kill(pid_in("white"), SIGKILL), 0);
    bout_await_deaths("white");
    bout_expect_clean();
    assert_int_equal(bout_count("white", "\n") + bout_count("black", "\n"), 4);
}

TEST(a_file_that_changes_between_games_gets_a_fresh_process_and_hash) {
    bout_wrap(&bout.white, "./engine", "sha256sum <engine >sum; exec \"$ENGINE\" name=old");
    bout_expect_clean();
    const Identity old = *bout.record.identities[COLOR_WHITE];
    bout_wrap(&bout.white, "./engine", "sha256sum <engine >sum; exec \"$ENGINE\" name=newer");
    bout_expect_clean();
    const Identity *identity = bout.record.identities[COLOR_WHITE];
    assert_string_equal(identity->name, "newer");
    assert_string_not_equal(identity->sha256, old.sha256);
    assert_contains(bout_read("sum"), identity->sha256);
}

TEST(resting_ends_and_reaps_every_engine_even_one_that_is_deaf_to_quit) {
    bout_script(&bout.white, "do=hang at=quit pids=pids");
    bout_wrap(&bout.black, "./engine", "sleep 999 & echo $! >>pids; \"$ENGINE\" heard=heard");
    bout_expect_clean();
    referee_rest(bout.referee);
    assert_contains(bout_read("heard"), "\nquit\n");
    bout_await_deaths("pids");
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

TEST(a_log_holds_one_games_whole_conversation_and_stands_alone) {
    bout_script(&bout.white, "moves=e2e4 do=garbage at=2");
    bout_script(&bout.black, "do=crash at=2 game=2");
    bout_option(&bout.white, "Hash", "8");
    bout_expect_clean();
    FILE *file = fopen("log", "we");
    referee_log_to(bout.referee, file);
    bout_expect(RESULT_WHITE, TERMINATION_CRASH, 3);
    referee_log_to(bout.referee, NULL);
    fclose(file);
    bout_expect_clean();

    static const char *const ONCE[] = {
        "Z alpha # plays white\n",
        "Z alpha < uci\n",
        "Z alpha < setoption name Hash value 8\n",
        "Z alpha < ucinewgame\n",
        "Z alpha > bestmove e2e4\n",
        "Z alpha > \\x1b[2J\\x00\\xff\\xfe\n",
        "Z alpha ! \\x1b[2J\\x00\\xff\\xfe\n",
        "Z beta > id name Scripted 1.0\n",
        "Z beta < position startpos moves e2e4\n",
        "Z beta ! assertion failed: the king is missing\n",
        "Z beta # crash: at ply 4 it died of signal 6",
    };
    for (size_t i = 0; i < COUNT_OF(ONCE); i++)
        if (bout_count("log", ONCE[i]) != 1) fail_msg("%s in\n%s", ONCE[i], bout_read("log"));
}

TEST(a_flood_cannot_fill_the_disk_through_the_log) {
    bout_script(&bout.white, "do=flood at=0");
    FILE *file = fopen("log", "we");
    referee_log_to(bout.referee, file);
    bout_expect_clean();
    assert_in_range(ftell(file), CONVERSATION_LOG_MAX, CONVERSATION_LOG_MAX + 10000);
    fclose(file);
    assert_int_equal(bout_count("log", "the rest is left out"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BOUT_TEST(an_engine_that_cannot_start_gives_no_game_and_the_cause),
        BOUT_TEST(an_engine_that_fails_its_handshake_gives_no_game_and_its_last_words),
        BOUT_TEST(an_engine_that_does_not_read_cannot_block_a_write),
        BOUT_TEST(a_slow_start_has_its_own_limit_and_is_off_the_clock),
        BOUT_TEST(a_path_with_spaces_is_one_argument_and_its_file_is_identified),
        BOUT_TEST(an_engine_gets_its_folder_and_environment_and_nothing_else_of_ours),
        BOUT_TEST(an_engine_leads_its_own_group_with_no_signal_blocked_or_ignored),
        BOUT_TEST(a_process_is_reused_in_either_colour_unless_its_player_asks_for_a_restart),
        BOUT_TEST(a_player_that_meets_itself_has_two_processes),
        BOUT_TEST(the_player_that_has_waited_longest_gives_up_its_seat),
        BOUT_TEST(an_engine_that_fails_between_games_is_restarted_without_a_fault),
        BOUT_TEST(a_file_that_changes_between_games_gets_a_fresh_process_and_hash),
        BOUT_TEST(resting_ends_and_reaps_every_engine_even_one_that_is_deaf_to_quit),
        BOUT_TEST(a_log_holds_one_games_whole_conversation_and_stands_alone),
        BOUT_TEST(a_flood_cannot_fill_the_disk_through_the_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
