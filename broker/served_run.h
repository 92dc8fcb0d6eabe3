/* A run as the socket loop needs it: enough to lease its items and check what comes back. */
#pragma once

#include "broker/scheduler.h"
#include "engine/openings/deck.h"
#include "store/claim.h"
#include "store/spool.h"

/* What the trial runner remembers of a run whose stages are trials. */
typedef struct {
    int attempts;        /* At the next one. */
    int all_count;       /* How many workers "all" has come to mean; 0 until it is needed. */
    int64_t complete_ms; /* When that many were last present. */
    int64_t gathered_ms; /* When the first may begin; 0 until there are workers for it. */
    int64_t began_ms;    /* The latest attempt. */
    bool has_failed;
    char waiting[FIGURES_TEXT_SIZE]; /* Why none is being played; or "". */
} TrialLog;

typedef struct ServedRun {
    struct ServedRun *next;
    Claim claim;
    RunTerms terms;
    RangeSet stored; /* When it was claimed. */
    Job *job;
    char *job_json;
    Deck *deck; /* NULL without a book. */
    Spool *spool;
    Rows *barred;     /* Workers' names. */
    Identity *builds; /* For each player, the one that has been playing. */
    char **declines;  /* Why a worker last declined the run, then each player; or NULLs. */
    TrialLog trials;
    bool shows_games; /* The database was last told that some are in play. */
} ServedRun;

void served_run_free(ServedRun *run); /* Accepts NULL. */

bool served_run_bars(const ServedRun *run, const char *worker);

/* The first and last items of the stage that `item` is in. */
int64_t served_run_stage_start(const ServedRun *run, int64_t item);
int64_t served_run_stage_end(const ServedRun *run, int64_t item);

/* A lease of the first of `items`: as many as sit well in one message. It borrows from the run and
 * from `openings`, until the run is next used. */
Lease served_run_lease(const ServedRun *run, Range items, LeasedOpening openings[LEASE_ITEMS_MAX]);
