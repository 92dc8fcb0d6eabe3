#include "cli/commands.h"

#include "cli/order.h"

static bool delete_run(const Arguments *arguments, Error *err) {
    return order_run(arguments, run_delete, "is deleted", err);
}

const Command COMMAND_DELETE = {
    .name = "delete",
    .operands = "RUN",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Remove a run and its games from the database",
    .details = "RUN is an id, a name or `last`. One that is being played must be paused or\n"
               "cancelled first. There is no undo.",
    .example = "arbiter delete 12",
    .options = (const Option[]){OPTION_DB, {0}},
    .run = delete_run,
};
