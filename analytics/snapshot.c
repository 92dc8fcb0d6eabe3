#include "analytics/snapshot.h"

bool snapshot_begin(Db *db, Error *err) {
    if (!db_begin(db, err)) return false;
    /* The planner's statistics take a fresh run to be tiny, so it would sort all of the run's games
     * before sending one. */
    return db_script(db,
                     "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;"
                     "SET LOCAL enable_sort = off",
                     NULL, NULL, err) ||
           db_end(db, false, err);
}
