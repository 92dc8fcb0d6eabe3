#include "tests/support/database.h"

#include "base/memory.h"
#include "store/server/server.h"
#include "tests/support/test.h"

#include <ftw.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OPEN_FOLDERS_MAX = 16 };

static char *home;
static Db *session;

/* See make_template.sh. */
static bool copy_template(void) {
    const char *template = getenv("TEST_TEMPLATE");
    if (!template) return true;
    char *const words[] = {(char *)"cp", (char *)"-aT", (char *)template, home, NULL};
    pid_t child = 0;
    int status = 0;
    return posix_spawnp(&child, words[0], NULL, NULL, words, environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
}

int database_set_up(void **state) {
    const char *scratch = getenv("TMPDIR");
    home = memory_format("%s/arbiter-test-XXXXXX", scratch && *scratch ? scratch : "/tmp");
    if (!mkdtemp(home) || !copy_template()) return -1;
    setenv("ARBITER_HOME", home, true);
    unsetenv("ARBITER_DB");
    server_set_keeper(TEST_ARBITER);
    Error err = {0};
    session = db_open(NULL, &err);
    if (session) return 0;
    print_error("%s\n", err.text);
    database_tear_down(state);
    return -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

int database_tear_down(void **state) {
    (void)state;
    if (!home) return 0;
    db_close(session);
    session = NULL;
    Error err = {0};
    bool was_running = false;
    if (!server_stop(&was_running, &err)) print_error("%s\n", err.text);
    int status = nftw(home, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS);
    free(home);
    home = NULL;
    return status;
}

Db *database(void) {
    Error err = {0};
    if (!db_is_connected(session) && !db_reconnect(session, &err)) fail_msg("%s", err.text);
    return session;
}

void database_execute(const char *sql) {
    Error err = {0};
    if (!db_script(database(), sql, NULL, NULL, &err)) fail_msg("%s: %s", sql, err.text);
}

int64_t database_integer(const char *sql) {
    Error err = {0};
    Rows *rows = db_query(database(), sql, NULL, &err);
    if (!rows) fail_msg("%s: %s", sql, err.text);
    assert_int_equal(rows_count(rows), 1);
    int64_t value = rows_integer(rows, 0, 0);
    rows_free(rows);
    return value;
}
