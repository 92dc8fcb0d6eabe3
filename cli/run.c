#include "cli/commands.h"

#include "cli/draft.h"
#include "cli/expect.h"
#include "cli/host/host.h"

static bool run(const Arguments *arguments, Error *err) {
    RunDraft draft;
    const HostConfig config = host_config(arguments);
    Host *host = draft_read(arguments, &draft, err) && expect_suits_job(arguments, draft.job, err)
                     ? host_open(&config, err)
                     : NULL;
    int64_t run_id = 0;
    bool played = host && host_start(host, &draft, &run_id, err) &&
                  expect_is_met(arguments, host_db(host), run_id, err);
    draft_clear(&draft);
    host_close(host);
    return played;
}

const Command COMMAND_RUN = {
    .name = "run",
    .operands = "JOB",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Play a job here and print its report",
    .details = "Games are stored as they finish. Ctrl-C pauses the run, and `arbiter resume`\n"
               "takes it up again, as it does after a crash.",
    .example = "arbiter run jobs/examples/quick.yaml\n"
               "arbiter run match.yaml --games 10000 --set players.medium.depth=5 --tag branch=dev",
    .options = (const Option[]){OPTIONS_NEW_RUN, OPTION_EXPECT, OPTIONS_HOST, {0}},
    .run = run,
};
