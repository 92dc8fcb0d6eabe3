#pragma once

#include "cli/command.h"

#include <stdio.h>

/* `commands` is NULL-terminated. */
void help_list_commands(FILE *out, const Command *const *commands);
void help_describe(FILE *out, const Command *command);
