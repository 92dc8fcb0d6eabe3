/* A command: what it accepts, what its help says, and what it does. */
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct {
    const char *name;  /* Without the dashes. */
    const char *value; /* What help calls its value; NULL for a switch. */
    const char *help;
    char letter; /* A short form, or 0. */
} Option;

#define OPTION_DB                                                                                  \
    { "db", "URL", "the database; default: $ARBITER_DB, else the private server", 0 }
#define OPTION_JSON                                                                                \
    { "json", NULL, "print one JSON document", 0 }

typedef struct Arguments Arguments;

typedef struct {
    const char *name;
    const char *operands; /* As the usage line shows them: "GAME DEPTH". */
    int operands_min;
    int operands_max;
    const char *summary;   /* One line, for the list of commands. */
    const char *details;   /* Lines for its own help; or NULL. */
    const char *example;   /* One or more whole command lines. */
    const Option *options; /* Ended by one without a name; or NULL. */
    /* What its first operand may be, NULL-terminated; or NULL. Each has a line of `details`:
     * "  backup FILE   what it does". */
    const char *const *actions;
    bool dashed_operands; /* A word with one dash is an operand too. */
    bool hidden;          /* Only Arbiter itself runs it. */
    /* On false, main prints `err`, unless its text is empty, and exits as its kind says. */
    bool (*run)(const Arguments *arguments, Error *err);
} Command;

/* Reads what follows the command's name: `--name value`, `--name=value`, `-x value` and operands,
 * in any order; after `--`, only operands. Every command has the switch `help`. */
Arguments *arguments_parse(const Command *command, int count, char **words, Error *err);
void arguments_free(Arguments *arguments); /* Accepts NULL. */

/* The option that `word`, which starts with a dash, gives; or NULL. */
const Option *arguments_find_option(const Command *command, const char *word);

/* NULL past the last. */
const char *arguments_operand(const Arguments *arguments, int index);
/* The first operand's place among the NULL-terminated `actions`; or -1, and `err` is filled. */
int arguments_action(const Arguments *arguments, const char *const *actions, Error *err);
bool arguments_has(const Arguments *arguments, const char *option);
/* The last value given, or NULL. */
const char *arguments_value(const Arguments *arguments, const char *option);
/* The value that an option had the `index`th time it was given, or NULL. */
const char *arguments_value_at(const Arguments *arguments, const char *option, int index);
/* These leave the result as it is when the option was not given. */
bool arguments_integer(const Arguments *arguments, const char *option, int64_t least, int64_t most,
                       int64_t *value, Error *err);
bool arguments_duration(const Arguments *arguments, const char *option, int64_t *duration_ms,
                        Error *err);
