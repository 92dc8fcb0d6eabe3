/* Turns a question about a stored game into a job of kind `whatif`. */
#pragma once

#include "jobs/job.h"

typedef struct Db Db;

typedef struct {
    int64_t run_id, game_number;
    int ply;            /* The alternatives come after so many of the game's plies... */
    const char *branch; /* ...and then these moves, with spaces between; or NULL. */
    const char *moves;  /* With commas between; NULL for every legal move. */
    int64_t games;      /* For each; 0 for the default. */
    const char *player; /* Who plays them out, as in a job file; NULL for the default. */
    JobOverrides overrides;
} WhatIfQuestion;

Job *whatif_job(Db *db, const WhatIfQuestion *question, Error *err);
