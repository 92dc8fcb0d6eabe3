#include "base/memory.h"
#include "cli/commands.h"
#include "cli/reference/completion.h"

static bool run(const Arguments *arguments, Error *err) {
    (void)err;
    int count = 0;
    while (arguments_operand(arguments, count)) count++;
    const char **words = memory_new((size_t)count, sizeof *words);
    for (int i = 0; i < count; i++) words[i] = arguments_operand(arguments, i);
    completion_write(stdout, words, count);
    free(words);
    return true;
}

const Command COMMAND_COMPLETE = {
    .name = "complete",
    .operands = "-- WORD...",
    .operands_min = 1,
    .operands_max = 10000,
    .summary = "Say what the last word could become, for a shell's completion",
    .example = "arbiter complete -- export last --format p",
    .hidden = true,
    .run = run,
};
