/* The frame's ways out, on a pseudo-terminal and with screens that only ask. */
#include "base/interrupt.h"
#include "dashboards/terminal/app.h"
#include "dashboards/terminal/console.h"
#include "tests/support/bout.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { DEPTH = 3, PATIENCE_MS = 120000 };

typedef struct {
    Screen screen;
    bool objects, asks_itself, claims_all, is_freed;
    int times_asked, last_key;
} Probe;

static Probe probes[DEPTH];
static App *app;
static int master, terminal;

static const char *title(Screen *screen) {
    (void)screen;
    return "Probe";
}

static const KeyHelp *keys(Screen *screen) {
    (void)screen;
    static const KeyHelp NONE[] = {{0}};
    return NONE;
}

static void draw(Screen *screen, Area area) { (void)screen, (void)area; }
static void note_key(Screen *screen, int key) { ((Probe *)screen)->last_key = key; }
static void release(Screen *screen) { ((Probe *)screen)->is_freed = true; }
static void agree(Screen *screen) { app_leave(screen->app); }

static bool claims(Screen *screen, int key) {
    (void)key;
    return ((Probe *)screen)->claims_all;
}

static bool may_leave(Screen *screen) {
    Probe *probe = (Probe *)screen;
    probe->times_asked++;
    if (probe->objects && !probe->asks_itself)
        app_confirm(app, "Leave?", "It is not saved.", "Leave", agree);
    return !probe->objects;
}

static void open_app(unsigned short columns, unsigned short rows, int depth) {
    static const ScreenType TYPE = {.title = title,
                                    .keys = keys,
                                    .draw = draw,
                                    .key = note_key,
                                    .claims = claims,
                                    .may_leave = may_leave,
                                    .free = release};
    assert_int_equal(
        ioctl(master, TIOCSWINSZ, &(struct winsize){.ws_row = rows, .ws_col = columns}), 0);
    assert_true(console_check(terminal, &bout.err));
    /* No server listens in the scratch folder, and no screen asks for one. */
    static char url[PATH_MAX + 32];
    char folder[PATH_MAX];
    assert_non_null(getcwd(folder, sizeof folder));
    snprintf(url, sizeof url, "postgresql:///none?host=%s", folder);
    app = app_open(url, terminal, &bout.err);
    assert_non_null(app);
    for (int i = 0; i < depth; i++) {
        probes[i] = (Probe){.screen = {&TYPE, app}};
        app_push_take(app, &probes[i].screen);
    }
}

static void drain(void) {
    char bytes[4096];
    while (read(master, bytes, sizeof bytes) > 0) continue;
}

static AppState press(const char *bytes) {
    assert_int_equal(write(master, bytes, strlen(bytes)), strlen(bytes));
    assert_int_equal(poll(&(struct pollfd){.fd = terminal, .events = POLLIN}, 1, PATIENCE_MS), 1);
    AppState state = app_step(app);
    drain();
    return state;
}

static int tear_down(void **state) {
    if (app) app_close(app);
    app = NULL;
    drain();
    return bout_tear_down(state);
}

TEST(q_from_the_help_asks_each_screen_that_objects_in_turn) {
    open_app(40, 20, 3);
    probes[0].objects = probes[1].objects = true;
    press("?");
    assert_int_equal(press("q"), APP_GOES_ON);
    assert_true(probes[2].is_freed && !probes[1].is_freed);
    assert_int_equal(press("y"), APP_GOES_ON);
    assert_true(probes[1].is_freed);
    assert_int_equal(press("y"), APP_LEFT);
    for (int i = 0; i < DEPTH; i++) assert_int_equal(probes[i].times_asked, 1);
}

TEST(a_refused_quit_is_forgotten_and_escape_leaves_one_screen) {
    open_app(40, 20, 2);
    probes[0].objects = probes[1].objects = true;
    press("q");
    press("n");
    assert_false(probes[1].is_freed);
    press("\033");
    assert_int_equal(press("y"), APP_GOES_ON);
    assert_true(probes[1].is_freed);
    assert_int_equal(press("\033"), APP_GOES_ON);
    assert_int_equal(probes[0].times_asked, 0);
}

TEST(a_breadcrumb_asks_the_screens_above_it) {
    open_app(40, 20, 3);
    probes[1].objects = true;
    press("\033[<0;3;1M");
    assert_true(probes[2].is_freed && !probes[1].is_freed);
    assert_int_equal(press("y"), APP_GOES_ON);
    assert_true(probes[1].is_freed);
    assert_int_equal(probes[0].times_asked, 0);
}

TEST(the_question_can_be_answered_in_a_terminal_that_is_too_small) {
    open_app(5, 3, 1);
    probes[0].objects = probes[0].claims_all = true;
    assert_int_equal(press("q"), APP_GOES_ON);
    assert_int_equal(press("y"), APP_LEFT);
}

TEST(there_a_screens_own_question_gets_one_key) {
    open_app(30, 10, 1);
    probes[0].objects = probes[0].asks_itself = true;
    press("q");
    press("s");
    press("x");
    assert_int_equal(probes[0].last_key, 's');
}

TEST(a_screen_gets_the_keys_that_it_claims) {
    open_app(40, 20, 2);
    probes[1].claims_all = true;
    for (const char *key = "qt?\033"; *key; key++) {
        assert_int_equal(press((char[]){*key, '\0'}), APP_GOES_ON);
        assert_int_equal(probes[1].last_key, *key);
    }
    assert_int_equal(probes[1].times_asked, 0);
}

#define APP_TEST(name) cmocka_unit_test_setup_teardown(name, bout_set_up, tear_down)

int main(void) {
    master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (master < 0 || grantpt(master) || unlockpt(master)) return 1;
    terminal = open(ptsname(master), O_RDWR | O_NOCTTY);
    if (terminal < 0 || dup2(terminal, STDIN_FILENO) < 0) return 1;
    setenv("TERM", "xterm-256color", 1);
    setenv("ARBITER_HOME", "home", 1);
    unsetenv("LINES");
    unsetenv("COLUMNS");
    interrupt_catch();
    const struct CMUnitTest tests[] = {
        APP_TEST(q_from_the_help_asks_each_screen_that_objects_in_turn),
        APP_TEST(a_refused_quit_is_forgotten_and_escape_leaves_one_screen),
        APP_TEST(a_breadcrumb_asks_the_screens_above_it),
        APP_TEST(the_question_can_be_answered_in_a_terminal_that_is_too_small),
        APP_TEST(there_a_screens_own_question_gets_one_key),
        APP_TEST(a_screen_gets_the_keys_that_it_claims),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
