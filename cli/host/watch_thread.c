#include "cli/host/watch_thread.h"

#include "base/memory.h"
#include "base/thread.h"
#include "dashboards/terminal/console.h"
#include "dashboards/terminal/dashboard.h"
#include "dashboards/terminal/held_log.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

struct WatchThread {
    const char *db_url;
    int64_t run_id;
    pthread_t thread;
    pthread_barrier_t opened;
    Error err;
    atomic_bool is_showing, has_play_ended, must_close;
};

/* Standard output may be taking the report to a file. */
static int terminal_fd(void) { return isatty(STDOUT_FILENO) ? STDOUT_FILENO : STDERR_FILENO; }

bool watch_thread_check(Error *err) {
    return console_check(terminal_fd(), err) || error_context(err, "--watch");
}

bool watch_thread_visit(const char *db_url, int64_t run_id, Error *err) {
    return dashboard_show(db_url, terminal_fd(), run_id, err);
}

static void *show(void *argument) {
    WatchThread *watch = argument;
    App *app = dashboard_open(watch->db_url, terminal_fd(), watch->run_id, &watch->err);
    watch->is_showing = app != NULL;
    pthread_barrier_wait(&watch->opened);
    if (!app) return NULL;
    AppState state = APP_GOES_ON;
    while (state == APP_GOES_ON && !watch->must_close) {
        if (watch->has_play_ended) app_set_status(app, "Play has ended; q leaves");
        state = app_step(app);
    }
    /* Not SIGINT, which would count as a second Ctrl-C if a signal had come already. */
    if (state == APP_INTERRUPTED && !watch->has_play_ended) kill(getpid(), SIGTERM);
    app_close(app);
    watch->is_showing = false;
    return NULL;
}

WatchThread *watch_thread_open(const char *db_url, int64_t run_id, Error *err) {
    WatchThread *watch = memory_new(1, sizeof *watch);
    watch->db_url = db_url;
    watch->run_id = run_id;
    pthread_barrier_init(&watch->opened, NULL, 2);
    if (!thread_start(&watch->thread, "dashboard", show, watch, err)) {
        free(watch);
        return NULL;
    }
    /* The worker must not start before the log is held, or it would write on the screen. */
    pthread_barrier_wait(&watch->opened);
    if (watch->err.kind == ERROR_NONE) return watch;
    *err = watch->err;
    watch_thread_close(watch, WATCH_CLOSE_AT_ONCE);
    return NULL;
}

bool watch_thread_tend(WatchThread *watch) {
    if (!watch) return false;
    if (watch->is_showing) return true;
    held_log_release();
    return false;
}

void watch_thread_close(WatchThread *watch, WatchThreadClosing closing) {
    if (!watch) return;
    watch->must_close = closing == WATCH_CLOSE_AT_ONCE;
    watch->has_play_ended = true;
    pthread_join(watch->thread, NULL);
    held_log_release();
    pthread_barrier_destroy(&watch->opened);
    free(watch);
}
