#include "cli/commands.h"
#include "cli/reference/man_page.h"

static bool run(const Arguments *arguments, Error *err) {
    (void)arguments;
    (void)err;
    man_page_write(stdout);
    return true;
}

const Command COMMAND_MAN = {
    .name = "man",
    .summary = "Print the man page, for the build to install",
    .example = "arbiter man | man -l -",
    .hidden = true,
    .run = run,
};
