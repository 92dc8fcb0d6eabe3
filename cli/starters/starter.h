/* The commented jobs that `arbiter init` writes: one file here for each kind, for any game. */
#pragma once

#include "jobs/kind.h"

typedef struct {
    const char *kind;
    const char *text;
} StarterFile;

extern const StarterFile STARTER_FILES[]; /* Ended by one without a kind. */

/* Each field is the caller's to free. */
typedef struct {
    char *job;
    /* For a job that needs a tree, in a game that ships none: a small one, and the name that it
     * must have beside the job. Else NULL. */
    char *tree, *tree_name;
} Starter;

Starter starter_make(const Kind *kind, const Rules *rules);
