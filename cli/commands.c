#include "cli/commands.h"

#include "base/text.h"

#define LIST(name) &COMMAND_##name,
#define LIST_FIRST(heading, name) LIST(name)
const Command *const COMMANDS[] = {EACH_COMMAND(LIST_FIRST, LIST) NULL};

#define NO_HEADING(name) NULL,
#define HEADING(heading, name) heading,
static const char *const HEADINGS[] = {EACH_COMMAND(HEADING, NO_HEADING)};

const Command *commands_find(const char *name, Error *err) {
    if (strcmp(name, "--version") == 0) return &COMMAND_VERSION;
    const char *names[COUNT_OF(COMMANDS)] = {0};
    for (size_t i = 0, shown = 0; COMMANDS[i]; i++) {
        if (strcmp(name, COMMANDS[i]->name) == 0) return COMMANDS[i];
        if (!COMMANDS[i]->hidden) names[shown++] = COMMANDS[i]->name;
    }
    Buffer remedy = {0};
    if (*name == '-')
        buffer_add_text(&remedy, "options go after the command");
    else
        text_add_suggestion(&remedy, name, names);
    error_input(err, "unknown command \"%.60s\"; %s", name, buffer_text(&remedy));
    buffer_free(&remedy);
    return NULL;
}

const char *commands_heading(const Command *command) {
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++)
        if (COMMANDS[i] == command) return HEADINGS[i];
    return NULL;
}
