/* Workers that have done wrong in a run. */
#pragma once

#include "store/claim.h"

/* Counts an illegal record. Does nothing if the claim has gone. */
bool bars_note_refusal(Db *db, Claim claim, const char *worker, const char *reason, Error *err);

typedef struct {
    int64_t games;
    int64_t analyses;
    bool whole_trials; /* Other workers' games went too, if they shared a trial with it. */
} Discarded;

/* In one transaction: bars the name from the run, discards its items, mends the totals and raises
 * the epoch, so that no record already on its way can be stored. A finished run becomes paused. */
bool bars_add(Db *db, int64_t run_id, const char *worker, const Kind *const *kinds,
              Discarded *discarded, Error *err);

/* The barred names, one a row. */
Rows *bars_load(Db *db, int64_t run_id, Error *err);
