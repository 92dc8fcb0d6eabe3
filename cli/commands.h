/* The commands, each defined in the file of its name. */
#pragma once

#include "cli/command.h"

/* In the order in which help lists them. */
// clang-format off
#define EACH_COMMAND(X) \
    /* Playing */ \
    X(RUN) X(MATCH) X(SUBMIT) X(RESUME) X(EXTEND) X(PLAY) X(WHATIF) \
    /* Looking after runs */ \
    X(STATUS) X(WATCH) X(WAIT) X(PAUSE) X(CANCEL) X(DELETE) \
    /* Results */ \
    X(REPORT) X(REVIEW) X(EXPORT) X(IMPORT) X(INDEX) X(STATS) X(SERVE) \
    /* The database */ \
    X(SQL) X(DB) X(KEEPER) \
    /* A cluster */ \
    X(KEYS) X(BROKER) X(WORKER) X(WORKERS) X(BAR) \
    /* Jobs */ \
    X(CHECK) \
    /* Books */ \
    X(OPENINGS) X(TREES) X(VALIDATE) \
    /* Bots for other programs */ \
    X(UCI) X(GTP) \
    /* Rules and speed */ \
    X(PERFT) X(SOLVE) X(BENCH)
// clang-format on

#define DECLARE_COMMAND(name) extern const Command COMMAND_##name;
EACH_COMMAND(DECLARE_COMMAND)
