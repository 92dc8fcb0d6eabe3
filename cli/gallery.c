#include "cli/gallery.h"

#include "base/memory.h"
#include "base/thread.h"
#include "dashboards/terminal/console.h"
#include "dashboards/terminal/dashboard.h"
#include "dashboards/terminal/held_log.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

struct Gallery {
    const char *db_url;
    int64_t run_id;
    pthread_t thread;
    pthread_barrier_t opened;
    Error err;
    atomic_bool is_showing, has_play_ended, must_close;
};

/* Standard output may be taking the report to a file. */
static int terminal_fd(void) { return isatty(STDOUT_FILENO) ? STDOUT_FILENO : STDERR_FILENO; }

bool gallery_check(Error *err) {
    return console_check(terminal_fd(), err) || error_context(err, "--watch");
}

bool gallery_visit(const char *db_url, int64_t run_id, Error *err) {
    return dashboard_show(db_url, terminal_fd(), run_id, err);
}

static void *show(void *argument) {
    Gallery *gallery = argument;
    App *app = dashboard_open(gallery->db_url, terminal_fd(), gallery->run_id, &gallery->err);
    gallery->is_showing = app != NULL;
    pthread_barrier_wait(&gallery->opened);
    if (!app) return NULL;
    AppState state = APP_GOES_ON;
    while (state == APP_GOES_ON && !gallery->must_close) {
        if (gallery->has_play_ended) app_set_status(app, "Play has ended; q leaves");
        state = app_step(app);
    }
    /* Not SIGINT, which would count as a second Ctrl-C if a signal had come already. */
    if (state == APP_INTERRUPTED && !gallery->has_play_ended) kill(getpid(), SIGTERM);
    app_close(app);
    gallery->is_showing = false;
    return NULL;
}

Gallery *gallery_open(const char *db_url, int64_t run_id, Error *err) {
    Gallery *gallery = memory_new(1, sizeof *gallery);
    gallery->db_url = db_url;
    gallery->run_id = run_id;
    pthread_barrier_init(&gallery->opened, NULL, 2);
    if (!thread_start(&gallery->thread, "dashboard", show, gallery, err)) {
        free(gallery);
        return NULL;
    }
    /* The worker must not start before the log is held, or it would write on the screen. */
    pthread_barrier_wait(&gallery->opened);
    if (gallery->err.kind == ERROR_NONE) return gallery;
    *err = gallery->err;
    gallery_close(gallery, GALLERY_AT_ONCE);
    return NULL;
}

bool gallery_tend(Gallery *gallery) {
    if (!gallery) return false;
    if (gallery->is_showing) return true;
    held_log_release();
    return false;
}

void gallery_close(Gallery *gallery, GalleryClosing closing) {
    if (!gallery) return;
    gallery->must_close = closing == GALLERY_AT_ONCE;
    gallery->has_play_ended = true;
    pthread_join(gallery->thread, NULL);
    held_log_release();
    pthread_barrier_destroy(&gallery->opened);
    free(gallery);
}
