#include "cli/help.h"

#include "cli/commands.h"

#include <string.h>

void help_list_commands(FILE *out) {
    fputs(HELP_PURPOSE "\n\nUsage: arbiter COMMAND [OPTIONS]\n", out);
    for (const Command *const *command = COMMANDS; *command; command++) {
        const char *heading = commands_heading(*command);
        if (heading) fprintf(out, "\n%s:\n", heading);
        if (!(*command)->hidden) fprintf(out, "  %-10s%s\n", (*command)->name, (*command)->summary);
    }
    fputs("\nTo begin: `arbiter init`, then `arbiter run tournament.yaml`.\n"
          "`arbiter COMMAND --help` gives a command's options and an example.\n",
          out);
}

static void describe_option(FILE *out, const Option *option) {
    char letter[8] = "", form[64];
    if (option->letter) snprintf(letter, sizeof letter, "-%c, ", option->letter);
    snprintf(form, sizeof form, "%s--%s %s", letter, option->name,
             option->value ? option->value : "");
    fprintf(out, "  %-22s %s\n", form, option->help);
}

void help_describe(FILE *out, const Command *command) {
    fprintf(out, "Usage: arbiter %s%s%s%s\n\n%s.\n", command->name, command->operands ? " " : "",
            command->operands ? command->operands : "", command->options ? " [OPTIONS]" : "",
            command->summary);
    if (command->details) fprintf(out, "%s\n", command->details);
    if (command->options) {
        fputs("\nOptions:\n", out);
        for (const Option *option = command->options; option->name; option++)
            describe_option(out, option);
    }
    fputs("\nExample:\n", out);
    for (const char *line = command->example; *line;) {
        size_t length = strcspn(line, "\n");
        fprintf(out, "  %.*s\n", (int)length, line);
        line += length + (line[length] == '\n');
    }
}
