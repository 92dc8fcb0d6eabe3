/* The commands, each defined in the file of its name. */
#pragma once

#include "cli/command.h"

/* In the order in which help lists them. GROUP puts a heading before its command. */
// clang-format off
#define EACH_COMMAND(GROUP, X) \
    GROUP("Playing a job", INIT) X(CHECK) X(RUN) X(MATCH) \
    GROUP("Looking after runs", STATUS) X(WATCH) X(PAUSE) X(RESUME) X(EXTEND) X(CANCEL) X(DELETE) \
    GROUP("Results", REPORT) X(SERVE) X(SQL) X(EXPORT) X(IMPORT) X(INDEX) X(DB) \
    GROUP("Several machines", KEYS) X(BROKER) X(WORKER) X(SUBMIT) X(WAIT) X(WORKERS) X(BAR) \
    GROUP("At the board", PLAY) X(REVIEW) X(WHATIF) \
    GROUP("Books and opening trees", OPENINGS) X(TREES) X(VALIDATE) \
    GROUP("Tools", STATS) X(UCI) X(GTP) X(PERFT) X(SOLVE) X(BENCH) X(VERSION) \
    X(KEEPER) X(COMPLETE) X(MAN)
// clang-format on

#define DECLARE_COMMAND(name) extern const Command COMMAND_##name;
#define DECLARE_FIRST_COMMAND(heading, name) DECLARE_COMMAND(name)
EACH_COMMAND(DECLARE_FIRST_COMMAND, DECLARE_COMMAND)

extern const Command *const COMMANDS[]; /* NULL-terminated. */

/* The command of that name, or NULL and an error. `--version` is `version`. */
const Command *commands_find(const char *name, Error *err);
/* The heading of the group that it begins, or NULL. */
const char *commands_heading(const Command *command);
