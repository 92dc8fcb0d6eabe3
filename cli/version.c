#include "cli/commands.h"
#include "protocol/message.h"
#include "store/migrate.h"

#include <stdio.h>

static bool run(const Arguments *arguments, Error *err) {
    (void)err;
    int schema = 0;
    while (MIGRATIONS[schema].name) schema++;
    if (arguments_has(arguments, "json"))
        printf("{\"version\": \"" ARBITER_VERSION "\", \"protocol\": %d, \"schema\": %d}\n",
               PROTOCOL_VERSION, schema);
    else
        printf("arbiter " ARBITER_VERSION "\nprotocol %d\nschema %d\n", PROTOCOL_VERSION, schema);
    return true;
}

const Command COMMAND_VERSION = {
    .name = "version",
    .summary = "Print the versions of the program, its protocol and its schema",
    .details = "A worker and its broker need the same protocol. A database with an older schema\n"
               "is brought up to this one; one with a newer schema is refused.",
    .example = "arbiter --version\narbiter --version --json",
    .options = (const Option[]){OPTION_JSON, {0}},
    .run = run,
};
