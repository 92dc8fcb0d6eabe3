#include "cli/commands.h"

#include "cli/order.h"

static bool cancel(const Arguments *arguments, Error *err) {
    return order_run(arguments, run_cancel, "is cancelled; its games are kept", err);
}

const Command COMMAND_CANCEL = {
    .name = "cancel",
    .operands = "RUN",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Stop playing a run for good, keeping its games",
    .details = "RUN is an id, a name or `last`. It can then be neither resumed nor extended.",
    .example = "arbiter cancel last",
    .options = (const Option[]){OPTION_DB, {0}},
    .run = cancel,
};
