#include "cli/commands.h"

#include "analytics/figure.h"
#include "base/log.h"
#include "cli/progress.h"
#include "cli/sudden_end.h"
#include "store/line_index.h"
#include "store/position_index.h"

#include <inttypes.h>

static void show_progress(void *progress, int64_t done, int64_t total) {
    progress_count(progress, done, total);
}

static bool index_run(Db *db, const Run *run, Error *err) {
    Progress progress = {0};
    int64_t added = 0;
    sudden_end_watch(db, NULL);
    bool indexed = position_index_update(db, run, show_progress, &progress, &added, err);
    sudden_end_watch(NULL, NULL);
    progress_end();
    if (!indexed) return false;
    Buffer count = {0};
    figure_add_counted(&count, added, "game");
    log_notice("run %" PRId64 " (%s) is indexed: %s added", run->id, run->name,
               buffer_text(&count));
    buffer_free(&count);
    return true;
}

static bool index_lines(Db *db, const Run *run, Error *err) {
    sudden_end_watch(db, NULL);
    bool indexed = line_index_update(db, run->id, run->games_stored, err);
    sudden_end_watch(NULL, NULL);
    return indexed;
}

static bool index_positions(const Arguments *arguments, Error *err) {
    Db *db = db_open(arguments_value(arguments, "db"), err);
    Run run = {0};
    bool done = db && run_find(db, arguments_operand(arguments, 0), &run, err) &&
                index_lines(db, &run, err);
    if (done && arguments_has(arguments, "explorer"))
        log_notice("run %" PRId64 " (%s) is indexed for the explorer", run.id, run.name);
    else if (done)
        done = index_run(db, &run, err);
    run_clear(&run);
    db_close(db);
    return done;
}

const Command COMMAND_INDEX = {
    .name = "index",
    .operands = "RUN",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Index a run for the SQL function games_reaching and the explorer",
    .details = "RUN is an id, a name or `last`. Only games not yet indexed are read, so run it\n"
               "again after more are stored, or after an interruption.",
    .example = "arbiter index 12\n"
               "arbiter sql \"SELECT result, count(*) FROM games_reaching(12, "
               "'8/8/8/4k3/8/4K3/4P3/8 w - -') GROUP BY 1\"",
    .options =
        (const Option[]){{"explorer", NULL, "make only the explorer's index, which is quicker", 0},
                         OPTION_DB,
                         {0}},
    .run = index_positions,
};
