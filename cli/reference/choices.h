/* The values that an option or an operand can take, from the tables that define them. */
#pragma once

#include "base/buffer.h"
#include "cli/command.h"
#include "engine/rules.h"

typedef enum { PATHS_NONE, PATHS_FILES, PATHS_FOLDERS } Paths;

typedef struct {
    const char *typed;  /* The part of the word that a choice has to begin with. */
    const Rules *rules; /* The game that the command line names, or NULL. */
    Paths paths;
    Buffer lines; /* "choice\tdescription\n" */
} Choices;

/* Adds the first `length` bytes of `word` if they fit what is typed and are new. */
void choices_add_part(Choices *choices, const char *word, size_t length, const char *description);
void choices_add(Choices *choices, const char *word, const char *description);
/* `option` is NULL for an operand. `placeholder` is what help calls the value: "FILE", "H0|H1". */
void choices_add_values(Choices *choices, const Command *command, const Option *option,
                        const char *placeholder);
