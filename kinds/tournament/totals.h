/* A tournament's running totals: the `create`, `tally`, `recount` and `score` of its Kind. */
#pragma once

#include "jobs/kind.h"

bool tournament_create(Db *db, int64_t run_id, const Job *job, Error *err);
bool tournament_tally(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                      Error *err);
bool tournament_recount(Db *db, int64_t run_id, const Job *job, Error *err);
/* `+120 =30 -50, Elo +127 +/- 45` from the first of two players, after any SPRT; the leader of
 * more. Adds nothing before the first game. */
bool tournament_score(Db *db, int64_t run_id, Buffer *out, Error *err);
