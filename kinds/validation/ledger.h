/* Writes a run's findings to the database, a batch at a time. */
#pragma once

#include "kinds/validation/validation.h"

/* `Ledger ledger = {.db = db, .run_id = run_id, .validation = validation, .err = err}` is ready. */
typedef struct {
    Db *db;
    int64_t run_id;
    const Validation *validation;
    Error *err;
    bool failed;
    Buffer batch;
} Ledger;

/* How much a finding matters; NaN for what does not apply. */
typedef struct {
    double loss;  /* In centipawns; for a leaf, the share of the points that were lost. */
    double reach; /* The share of games by the tree that come to it. */
} Stakes;

/* Leaves out a kind that the job ignores. A failure is kept for ledger_close. */
void ledger_add(Ledger *ledger, int tree, const Finding *finding, Stakes stakes);
/* Takes away those that came from analyses and play-outs. */
void ledger_retract(Ledger *ledger);
/* Brings the run's totals up to date. */
bool ledger_close(Ledger *ledger);
