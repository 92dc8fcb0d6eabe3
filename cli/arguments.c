#include "cli/command.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/time.h"

#include <ctype.h>
#include <inttypes.h>

enum { OPTIONS_MAX = 32, WORDS_MAX = 100 * 1000, GIVEN_OPTIONS_MAX = 1000 };
enum { OPERANDS_NAMED_MAX = 3 }; /* A command that takes more takes a list. */

typedef struct {
    const Option *option;
    const char *value;
} Given;

struct Arguments {
    Given *given;
    int count;
    const char **operands;
    int operand_count;
};

static const Option HELP = {"help", NULL, "", 'h'};

static bool option_matches(const Option *option, const char *word, size_t length) {
    if (word[1] != '-') return length == 2 && word[1] == option->letter;
    return strlen(option->name) == length - 2 && strncmp(word + 2, option->name, length - 2) == 0;
}

const Option *arguments_find_option(const Command *command, const char *word) {
    size_t length = strcspn(word, "=");
    if (option_matches(&HELP, word, length)) return &HELP;
    for (const Option *option = command->options; option && option->name; option++)
        if (option_matches(option, word, length)) return option;
    return NULL;
}

static const Option *find_option(const Command *command, const char *word, Error *err) {
    const Option *found = arguments_find_option(command, word);
    if (found) return found;
    size_t length = strcspn(word, "=");
    char *names[OPTIONS_MAX + 1] = {0};
    size_t count = 0;
    for (const Option *option = command->options; option && option->name; option++) {
        REQUIRE(count < OPTIONS_MAX);
        names[count++] = memory_format("--%s", option->name);
    }
    char *unknown = memory_text_part(word, length);
    Buffer remedy = {0};
    text_add_suggestion(&remedy, unknown, (const char *const *)names);
    error_input(err, "%s has no option %.60s; %s", command->name, unknown,
                count ? buffer_text(&remedy) : "it takes none");
    buffer_free(&remedy);
    free(unknown);
    while (count) free(names[--count]);
    return NULL;
}

/* A negative number is an operand, and so is an SQL comment. */
static bool looks_like_option(const char *word) {
    return word[0] == '-' && isalpha((unsigned char)word[word[1] == '-' ? 2 : 1]);
}

static bool read_words(Arguments *arguments, const Command *command, int count, char **words,
                       Error *err) {
    if (count > WORDS_MAX)
        return error_input(err, "%s takes %d words at most; name fewer files at a time",
                           command->name, WORDS_MAX);
    bool only_operands = false;
    for (int i = 0; i < count; i++) {
        if (!only_operands && strcmp(words[i], "--") == 0) {
            only_operands = true;
            continue;
        }
        if (only_operands || !looks_like_option(words[i]) ||
            (command->dashed_operands && words[i][1] != '-')) {
            arguments->operands[arguments->operand_count++] = words[i];
            continue;
        }
        if (arguments->count == GIVEN_OPTIONS_MAX)
            return error_input(err, "there are more than %d options; give fewer",
                               GIVEN_OPTIONS_MAX);
        Given *given = &arguments->given[arguments->count++];
        const Option *option = given->option = find_option(command, words[i], err);
        if (!option) return false;
        const char *equals = strchr(words[i], '=');
        if (!option->value && equals) return error_input(err, "--%s takes no value", option->name);
        if (option->value && !equals && i + 1 == count)
            return error_input(err, "--%s needs a value: --%s %s", option->name, option->name,
                               option->value);
        given->value = !option->value ? "" : equals ? equals + 1 : words[++i];
    }
    return true;
}

static bool check_operands(const Arguments *arguments, const Command *command, Error *err) {
    if (arguments_has(arguments, "help")) return true;
    if (command->operands_min > 0 && !arguments_operand(arguments, command->operands_min - 1))
        return error_input(err, "%s needs %s; see `arbiter %s --help`", command->name,
                           command->operands, command->name);
    const char *extra = arguments_operand(arguments, command->operands_max);
    if (extra && command->operands_max > OPERANDS_NAMED_MAX)
        return error_input(err, "%s takes %d operands at most", command->name,
                           command->operands_max);
    if (extra)
        return error_input(err, "%s did not expect \"%.80s\"; see `arbiter %s --help`",
                           command->name, extra, command->name);
    return true;
}

Arguments *arguments_parse(const Command *command, int count, char **words, Error *err) {
    Arguments *arguments = memory_new(1, sizeof *arguments);
    arguments->given = memory_new((size_t)count, sizeof *arguments->given);
    arguments->operands = memory_new((size_t)count, sizeof *arguments->operands);
    if (read_words(arguments, command, count, words, err) &&
        check_operands(arguments, command, err))
        return arguments;
    arguments_free(arguments);
    return NULL;
}

void arguments_free(Arguments *arguments) {
    if (!arguments) return;
    free(arguments->given);
    free((void *)arguments->operands);
    free(arguments);
}

const char *arguments_operand(const Arguments *arguments, int index) {
    return index >= 0 && index < arguments->operand_count ? arguments->operands[index] : NULL;
}

static bool is_option(const Given *given, const char *option) {
    return strcmp(given->option->name, option) == 0;
}

const char *arguments_value_at(const Arguments *arguments, const char *option, int index) {
    for (int i = 0; i < arguments->count; i++)
        if (is_option(&arguments->given[i], option) && index-- == 0)
            return arguments->given[i].value;
    return NULL;
}

const char *arguments_value(const Arguments *arguments, const char *option) {
    for (int i = arguments->count - 1; i >= 0; i--)
        if (is_option(&arguments->given[i], option)) return arguments->given[i].value;
    return NULL;
}

int arguments_action(const Arguments *arguments, const char *const *actions, Error *err) {
    const char *word = arguments_operand(arguments, 0);
    int action = text_index(word, actions);
    if (action >= 0) return action;
    Buffer remedy = {0};
    text_add_suggestion(&remedy, word, actions);
    error_set(err, ERROR_INPUT, "cannot \"%.60s\"; %s", word, buffer_text(&remedy));
    buffer_free(&remedy);
    return -1;
}

bool arguments_has(const Arguments *arguments, const char *option) {
    return arguments_value(arguments, option) != NULL;
}

bool arguments_integer(const Arguments *arguments, const char *option, int64_t least, int64_t most,
                       int64_t *value, Error *err) {
    const char *text = arguments_value(arguments, option);
    if (!text || (text_to_integer(text, value) && *value >= least && *value <= most)) return true;
    return error_input(err, "--%s is \"%.40s\"; use a whole number from %" PRId64 " to %" PRId64,
                       option, text, least, most);
}

bool arguments_duration(const Arguments *arguments, const char *option, int64_t *duration_ms,
                        Error *err) {
    const char *text = arguments_value(arguments, option);
    return !text || time_parse_duration(text, duration_ms, err) ||
           error_context(err, "--%s", option);
}
