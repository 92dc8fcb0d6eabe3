/* What a validation stores: Kind's `create`, `tally`, `recount` and `conclude`. */
#pragma once

#include "kinds/validation/validation.h"

/* The trees, their positions and leaves, and what reading them found. */
bool validation_create(Db *db, int64_t run_id, const Job *job, Error *err);
bool validation_tally(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                      Error *err);
bool validation_recount(Db *db, int64_t run_id, const Job *job, Error *err);
/* The findings that come from analyses and play-outs. */
bool validation_conclude(Db *db, int64_t run_id, const Job *job, Error *err);
