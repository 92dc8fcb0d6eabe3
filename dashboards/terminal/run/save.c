#include "dashboards/terminal/run/save.h"

#include "analytics/export/export.h"
#include "analytics/figure.h"
#include "analytics/json_member.h"
#include "base/memory.h"
#include "kinds/kinds.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

/* Makes an empty file under the first free name, so that nothing else can take it meanwhile. */
static char *claim_name(int64_t run_id, Error *err) {
    for (int copy = 1;; copy++) {
        char *name = copy == 1 ? memory_format("run-%" PRId64 ".json", run_id)
                               : memory_format("run-%" PRId64 "-%d.json", run_id, copy);
        int fd = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666), cause = errno;
        if (fd >= 0) {
            close(fd);
            return name;
        }
        if (cause != EEXIST)
            error_set(err, ERROR_FAILED, "cannot write to %s in the working folder: %s", name,
                      strerror(cause));
        free(name);
        if (cause != EEXIST) return NULL;
    }
}

static bool write_games(Db *db, const Run *run, const char *name, int64_t *games, Error *err) {
    const ExportFormat *format = export_find_format("json", err);
    Output *output = format ? output_open(name, err) : NULL;
    if (!output) return false;

    bool written =
        export_games(db, run, kinds_find_exports(run), format, NULL, output, games, err) &&
        output_finish(output, err);
    output_free(output);
    return written;
}

/* The name comes before the folder, which a narrow screen may cut off. */
static json_t *tell_where(const char *name, int64_t games) {
    Buffer text = {0};
    buffer_add_format(&text, "Saved %s: ", name);
    figure_add_counted(&text, games, "game");
    char *folder = getcwd(NULL, 0);
    if (folder) buffer_add_format(&text, ", in %s", folder);
    json_t *notice = json_string_nocheck(buffer_text(&text));
    free(folder);
    buffer_free(&text);
    return notice;
}

static json_t *save(Db *db, const json_t *request, Error *err) {
    Run run = {0};
    int64_t games = 0;
    char *name =
        run_load(db, json_integer_at(request, "run"), &run, err) ? claim_name(run.id, err) : NULL;
    json_t *notice =
        name && write_games(db, &run, name, &games, err) ? tell_where(name, games) : NULL;
    if (name && !notice) unlink(name);
    free(name);
    run_clear(&run);
    return notice;
}

void save_export(App *app, int64_t run_id) {
    app_notice(app, STYLE_TEXT, "Saving the games as JSON...");
    app_do_take(app, save, json_pack("{sI}", "run", (json_int_t)run_id));
}
