#include "cli/commands.h"

#include "base/log.h"
#include "base/text.h"
#include "cli/host/host.h"
#include "kinds/kinds.h"
#include "store/bars.h"

#include <inttypes.h>

enum { BAR_DEADLINE_MS = 3600 * 1000 };

static bool bar_from(Host *host, const Run *run, const char *worker, Error *err) {
    Db *db = host_db(host);
    /* Nothing is deleted that could not be played again. */
    if (!run->has_plan || run->state == RUN_CANCELLED)
        return error_input(err,
                           "run %" PRId64 " is %s, so its games could not be played again; "
                           "`export --where` can leave a worker's out",
                           run->id, run->has_plan ? "cancelled" : "without a job");
    if (run->state == RUN_FINISHED && !host_try_engines(host, run->id, err)) return false;
    Discarded discarded = {0};
    db_set_deadline(db, BAR_DEADLINE_MS);
    if (!bars_add(db, run->id, worker, KINDS, &discarded, err)) return false;
    db_set_deadline(db, DB_DEADLINE_MS);
    log_notice("run %" PRId64 " (%s): %s is barred, and %" PRId64 " %s are discarded", run->id,
               run->name, worker, discarded.games,
               discarded.whole_trials ? "games, all those measured with it," : "of its games");
    if (discarded.analyses) log_notice("so are %" PRId64 " of its analyses", discarded.analyses);
    /* Any other run plays them when it next plays. It may have finished since it was looked up. */
    Run now = {0};
    bool loaded = run_load(db, run->id, &now, err);
    bool reopened = now.state == RUN_PAUSED && run->state != RUN_PAUSED;
    run_clear(&now);
    return loaded && (!reopened || host_continue(host, run->id, err));
}

static bool bar(const Arguments *arguments, Error *err) {
    const char *worker = arguments_operand(arguments, 1);
    if (!text_is_printable(worker, strlen(worker)))
        return error_input(err, "no worker is named \"%.200s\"", worker);
    const HostConfig config = host_config(arguments);
    Host *host = host_open(&config, err);
    Run run = {0};
    bool barred = host && run_find(host_db(host), arguments_operand(arguments, 0), &run, err) &&
                  bar_from(host, &run, worker, err);
    run_clear(&run);
    host_close(host);
    return barred;
}

const Command COMMAND_BAR = {
    .name = "bar",
    .operands = "RUN WORKER",
    .operands_min = 2,
    .operands_max = 2,
    .summary = "Put a worker out of a run, and have its games played again",
    .details =
        "Its games in the run are deleted. A run that is being played goes on; one that had\n"
        "finished is played here, or queued with --detach.",
    .example = "arbiter bar last node7-4242",
    .options = (const Option[]){OPTIONS_CONTINUE, OPTIONS_HOST, {0}},
    .run = bar,
};
