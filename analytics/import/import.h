/* Makes a finished run of the games in some files. See docs/importing.md. */
#pragma once

#include "engine/rules.h"
#include "store/db.h"

#include <jansson.h>

typedef struct {
    const char *const *paths; /* NULL-terminated; "-" is standard input. */
    const char *name;
    const char *tags;   /* A JSON object. */
    const Rules *rules; /* Or NULL for the game of the first one read. */
    /* Is told now and then how many games have been read. */
    void (*progress)(void *context, int64_t games);
    void *context;
} ImportOrder;

typedef struct {
    int64_t run_id;
    int64_t games;
    int64_t skipped;      /* Games that could not be read. */
    int64_t broken_files; /* Files that could not be read to their ends. */
    int64_t unfinished;
    int64_t against_self;
    int64_t pairs;
    int64_t players;
    int64_t unrated; /* Players. */
} ImportSummary;

/* One transaction, which stores the whole run or nothing. It logs a warning for each thing that it
 * skips, and fails with ERROR_INPUT if that leaves no game. */
bool import_run(Db *db, const ImportOrder *order, ImportSummary *summary, Error *err);

/* A new object with the files and the figures, the run's id apart. The run keeps it as its job. */
json_t *import_describe(const ImportOrder *order, const ImportSummary *summary);
