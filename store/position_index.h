/* The index behind the SQL function games_reaching. Its tables are in 003_indexes.sql. */
#pragma once

#include "store/run.h"

typedef void IndexProgress(void *context, int64_t games_done, int64_t games_in_all);

/* Indexes the games that the run had when it was loaded and that the index lacks, committing some
 * thousands at a time. `*added` is how many. Several callers may work on one run at once. */
bool position_index_update(Db *db, const Run *run, IndexProgress *progress, void *context,
                           int64_t *added, Error *err);
