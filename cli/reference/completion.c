#include "cli/reference/completion.h"

#include "base/memory.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/reference/choices.h"

#include <ctype.h>

/* What the words before the last have settled. */
typedef struct {
    const Option *awaited; /* The option whose value comes next, or NULL. */
    const char *first_operand;
    int operands;
    bool only_operands;
} Place;

static void offer_commands(Choices *choices) {
    for (const Command *const *command = COMMANDS; *command; command++)
        if (!(*command)->hidden) choices_add(choices, (*command)->name, (*command)->summary);
}

static void offer_options(Choices *choices, const Command *command) {
    for (const Option *option = command->options; option && option->name; option++) {
        char *word = memory_format("--%s", option->name);
        choices_add(choices, word, option->help);
        free(word);
    }
    choices_add(choices, "--help", "show the options and an example");
}

/* The flags of a command with `dashed_operands` are those that its help lists. */
static void offer_flags(Choices *choices, const Command *command) {
    for (const char *flag = command->details; (flag = strstr(flag, " -")); flag++)
        if (isalpha((unsigned char)flag[2]))
            choices_add_part(choices, flag + 1, strcspn(flag + 1, " ,\n"), "");
}

/* What follows the action's name in its line of the help: " FILE   copy every run...". */
static const char *after_action(const Command *command, const char *action) {
    size_t length = strlen(action);
    for (const char *line = command->details; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        if (strncmp(line, "  ", 2) == 0 && strncmp(line + 2, action, length) == 0 &&
            line[2 + length] == ' ')
            return line + 2 + length;
    }
    return "";
}

static void offer_actions(Choices *choices, const Command *command) {
    for (const char *const *action = command->actions; *action; action++) {
        const char *gap = strstr(after_action(command, *action), "  ");
        choices_add(choices, *action, gap ? gap + strspn(gap, " ") : "");
    }
}

/* `usage` is such as "GAME [NUMBER]" or "FILE...", and ends at two spaces. */
static void offer_operand(Choices *choices, const Command *command, const char *usage, int index) {
    for (;; index--) {
        usage += *usage == ' ';
        size_t length = strcspn(usage, " \n");
        if (length == 0) return;
        if (index == 0 || memchr(usage, '.', length)) break;
        usage += length;
    }
    usage += *usage == '[';
    char *placeholder = memory_text_part(usage, strcspn(usage, " .]\n"));
    choices_add_values(choices, command, NULL, placeholder);
    free(placeholder);
}

static void offer_operands(Choices *choices, const Command *command, const Place *place) {
    if (!command->actions)
        offer_operand(choices, command, command->operands ? command->operands : "",
                      place->operands);
    else if (place->operands == 0)
        offer_actions(choices, command);
    else if (text_index(place->first_operand, command->actions) >= 0)
        offer_operand(choices, command, after_action(command, place->first_operand),
                      place->operands - 1);
}

static void offer_value(Choices *choices, const Command *command, const Option *option) {
    const char *comma = strrchr(choices->typed, ',');
    if (comma && strcmp(option->value, "KINDS") == 0) choices->typed = comma + 1;
    choices_add_values(choices, command, option, option->value);
}

static Place find_place(Choices *choices, const Command *command, const char *const *words,
                        int count) {
    Place place = {0};
    for (int i = 0; i < count; i++) {
        const char *word = words[i], *equals = strchr(word, '=');
        Error ignored;
        const Rules *rules = rules_find(equals ? equals + 1 : word, &ignored);
        if (rules) choices->rules = rules;
        if (place.awaited) {
            place.awaited = NULL;
        } else if (place.only_operands || word[0] != '-' || !word[1]) {
            if (place.operands++ == 0) place.first_operand = word;
        } else if (strcmp(word, "--") == 0) {
            place.only_operands = true;
        } else {
            const Option *option = arguments_find_option(command, word);
            if (option && option->value && !equals) place.awaited = option;
        }
    }
    return place;
}

/* `words` are those between the command's name and the one being typed. */
static void offer_arguments(Choices *choices, const Command *command, const char *const *words,
                            int count) {
    Place place = find_place(choices, command, words, count);
    const char *word = choices->typed, *equals = strchr(word, '=');
    if (place.awaited) {
        offer_value(choices, command, place.awaited);
    } else if (*word == '-' && !place.only_operands && equals) {
        const Option *option = arguments_find_option(command, word);
        choices->typed = equals + 1;
        if (option && option->value) offer_value(choices, command, option);
    } else if (*word == '-' && !place.only_operands) {
        if (command->dashed_operands) offer_flags(choices, command);
        offer_options(choices, command);
    } else if (command->dashed_operands && equals) {
        choices->typed = equals + 1;
        choices->paths = PATHS_FILES;
    } else if (command->dashed_operands) {
        offer_flags(choices, command);
    } else if (command->operands) {
        offer_operands(choices, command, &place);
    } else {
        offer_options(choices, command);
    }
}

void completion_write(FILE *out, const char *const *words, int count) {
    static const char *const PATHS_NAMES[] = {"none", "files", "folders"};
    const char *word = words[count - 1];
    Choices choices = {.typed = word};
    Error ignored;
    const Command *command = count > 1 ? commands_find(words[0], &ignored) : NULL;
    if (command) {
        offer_arguments(&choices, command, words + 1, count - 2);
    } else if (count == 1 && *word == '-') {
        choices_add(&choices, "--help", "list the commands");
        choices_add(&choices, "--version", COMMAND_VERSION.summary);
    } else if (count == 1 || (count == 2 && strcmp(words[0], "help") == 0)) {
        offer_commands(&choices);
    }
    if (!strchr(word, '\n'))
        fprintf(out, "%s\n%.*s\n%s", PATHS_NAMES[choices.paths], (int)(choices.typed - word), word,
                buffer_text(&choices.lines));
    buffer_free(&choices.lines);
}
