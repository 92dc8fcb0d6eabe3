#include "cli/commands.h"

#include "dashboards/terminal/console.h"
#include "dashboards/terminal/dashboard.h"
#include "store/run.h"

#include <unistd.h>

static bool watch(const Arguments *arguments, Error *err) {
    const char *db_url = arguments_value(arguments, "db"),
               *reference = arguments_operand(arguments, 0);
    Db *db = console_check(STDOUT_FILENO, err) ? db_open(db_url, err) : NULL;
    Run run = {0};
    bool watched = db && (!reference || run_find(db, reference, &run, err)) &&
                   dashboard_show(db_url, STDOUT_FILENO, run.id, err);
    run_clear(&run);
    db_close(db);
    return watched;
}

const Command COMMAND_WATCH = {
    .name = "watch",
    .operands = "[RUN]",
    .operands_max = 1,
    .summary = "Watch runs in the terminal: their boards and statistics",
    .details = "RUN is an id, a name or `last`; without it, the list of runs comes first.\n"
               "? shows the keys, Esc goes back and q leaves. Leaving stops no run.",
    .example = "arbiter watch\narbiter watch last --db postgresql://db.example.org/arbiter",
    .options = (const Option[]){OPTION_DB, {0}},
    .run = watch,
};
