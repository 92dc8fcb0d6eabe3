/* Tries a job's engines on this machine, before any game depends on them. */
#pragma once

#include "jobs/catalogue.h"
#include "jobs/job.h"

typedef enum {
    ABSENCE_IS_ERROR,
    ABSENCE_IS_NOTICE, /* Other workers' catalogues may have what this machine's lacks. */
} Absence;

typedef struct {
    Identity *identities; /* For each player; the hash is empty for one that was not tried. */
    int threads;          /* The most that any is set to use; 1 or more. */
} EngineCheck;

/* `book` is the job's, if it is at hand. `engines` is the path of a catalogue, or NULL. Clear
 * `tried` whether or not this succeeds. */
bool engine_check_run(const Job *job, const Book *book, const char *engines, Absence absence,
                      EngineCheck *tried, Error *err);
void engine_check_clear(EngineCheck *tried);
