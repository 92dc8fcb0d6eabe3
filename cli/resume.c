#include "cli/commands.h"

#include "cli/expect.h"
#include "cli/host/host.h"
#include "store/run.h"

static bool resume(const Arguments *arguments, Error *err) {
    const HostConfig config = host_config(arguments);
    Host *host = host_open(&config, err);
    Run run = {0};
    bool resumed = host && run_find(host_db(host), arguments_operand(arguments, 0), &run, err) &&
                   run_check_plan(&run, err) && expect_suits_run(arguments, &run, err) &&
                   host_continue(host, run.id, err) &&
                   expect_is_met(arguments, host_db(host), run.id, err);
    run_clear(&run);
    host_close(host);
    return resumed;
}

const Command COMMAND_RESUME = {
    .name = "resume",
    .operands = "RUN",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Play the games that a run lacks",
    .details = "RUN is an id, a name or `last`. Neither the job file nor its book is needed.",
    .example = "arbiter resume last",
    .options = (const Option[]){OPTIONS_CONTINUE, OPTION_EXPECT, OPTIONS_HOST, {0}},
    .run = resume,
};
