#include "cli/help.h"

#include <string.h>

void help_list_commands(FILE *out, const Command *const *commands) {
    fputs("Arbiter plays tournaments between engines and keeps every game in PostgreSQL.\n\n"
          "Usage: arbiter COMMAND [OPTIONS]\n\nCommands:\n",
          out);
    for (; *commands; commands++)
        if (!(*commands)->hidden)
            fprintf(out, "  %-10s%s\n", (*commands)->name, (*commands)->summary);
    fputs("\n`arbiter COMMAND --help` gives a command's options and an example.\n", out);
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
