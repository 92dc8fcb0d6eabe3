#include "cli/commands.h"

#include "base/log.h"
#include "cli/expect.h"
#include "cli/host/host.h"
#include "kinds/kinds.h"
#include "store/run_orders.h"

#include <inttypes.h>
#include <stdio.h>

static bool extend_run(Host *host, const Run *run, int64_t more, Error *err) {
    if (run->state == RUN_CANCELLED)
        return error_failed(err, "run %" PRId64 " is cancelled, and cannot be extended", run->id);
    if (!run_check_plan(run, err)) return false;
    Extension added = {0};
    if (!run_extend(host_db(host), run->id, more, KINDS, &added, err)) return false;
    char each[64] = "";
    if (added.games && added.in_all != added.games)
        snprintf(each, sizeof each, " (%" PRId64 " in each cell)", added.games);
    log_notice("run %" PRId64 " (%s): %" PRId64 " more games%s%s", run->id, run->name, added.in_all,
               each, added.games > more ? ", rounded up to whole rounds" : "");
    return host_continue(host, run->id, err);
}

static bool extend(const Arguments *arguments, Error *err) {
    int64_t more = 0;
    if (!arguments_integer(arguments, "games", 1, JOB_GAMES_MAX, &more, err)) return false;
    if (!more) return error_input(err, "extend needs --games N, the number of games to add");
    const HostConfig config = host_config(arguments);
    Host *host = host_open(&config, err);
    Run run = {0};
    bool extended = host && run_find(host_db(host), arguments_operand(arguments, 0), &run, err) &&
                    expect_suits_run(arguments, &run, err) && extend_run(host, &run, more, err) &&
                    expect_is_met(arguments, host_db(host), run.id, err);
    run_clear(&run);
    host_close(host);
    return extended;
}

const Command COMMAND_EXTEND = {
    .name = "extend",
    .operands = "RUN",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Add games to a run and play them",
    .details = "RUN is an id, a name or `last`. It gets the games that a longer run of the same\n"
               "job and seed would have had. With an SPRT this raises the ceiling, unless it\n"
               "is decided. A sweep gets whole repeats.",
    .example = "arbiter extend last --games 2000",
    .options =
        (const Option[]){{"games", "N", "how many to add, counted as the job's games are", 0},
                         OPTIONS_CONTINUE,
                         OPTION_EXPECT,
                         OPTIONS_HOST,
                         {0}},
    .run = extend,
};
