/* How far a run's SPRT has got, in the database. */
#pragma once

#include "analytics/head_to_head.h"
#include "analytics/sprt.h"
#include "store/db.h"

typedef struct {
    bool exists; /* If not, the run has no SPRT and the rest is zero. */
    Sprt test;
    int64_t games; /* It has taken in games 1 to this, which end a pair if they are paired. */
    HeadToHead results;
    double llr;
    SprtDecision decision;
} SprtTotals;

/* `results` says whether the games are paired, and holds none yet. */
bool sprt_totals_create(Db *db, int64_t run_id, const Sprt *test, const HeadToHead *results,
                        Error *err);
bool sprt_totals_load(Db *db, int64_t run_id, SprtTotals *totals, Error *err);
bool sprt_totals_save(Db *db, int64_t run_id, const SprtTotals *totals, Error *err);
