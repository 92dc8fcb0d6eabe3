#include "cli/commands.h"

#include "cli/order.h"

static bool pause_run(const Arguments *arguments, Error *err) {
    return order_run(arguments, run_pause, "is paused; `arbiter resume` goes on with it", err);
}

const Command COMMAND_PAUSE = {
    .name = "pause",
    .operands = "RUN",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Stop playing a run for now",
    .details = "RUN is an id, a name or `last`. Games in progress are played again on a resume.",
    .example = "arbiter pause last",
    .options = (const Option[]){OPTION_DB, {0}},
    .run = pause_run,
};
