#include "cli/commands.h"

#include "store/server/keeper.h"

static bool run(const Arguments *arguments, Error *err) {
    return keeper_run(arguments_operand(arguments, 0), err);
}

const Command COMMAND_KEEPER = {
    .name = "keeper",
    .operands = "HOME",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Look after the private server, for the command that started it",
    .example = "arbiter db start",
    .hidden = true,
    .run = run,
};
