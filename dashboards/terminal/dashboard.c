#include "dashboards/terminal/dashboard.h"

#include "base/interrupt.h"
#include "dashboards/terminal/run/run_screen.h"
#include "dashboards/terminal/runs_screen.h"

App *dashboard_open(const char *db_url, int fd, int64_t run_id, Error *err) {
    interrupt_catch();
    App *app = app_open(db_url, fd, err);
    if (!app) return NULL;
    app_push_take(app, runs_screen_new(app, run_id));
    if (run_id) app_push_take(app, run_screen_new(app, run_id));
    return app;
}

bool dashboard_show(const char *db_url, int fd, int64_t run_id, Error *err) {
    App *app = dashboard_open(db_url, fd, run_id, err);
    return app && app_run_take(app, err);
}
