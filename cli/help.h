#pragma once

#include "cli/command.h"

#include <stdio.h>

#define HELP_PURPOSE "Arbiter plays tournaments between engines and keeps every game in PostgreSQL."

void help_list_commands(FILE *out);
void help_describe(FILE *out, const Command *command);
