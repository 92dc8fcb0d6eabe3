/* How each of a run's games began, in an order in which those that began alike lie together. */
#pragma once

#include "store/db.h"

enum { LINE_HEAD_SIZE = 80 }; /* How many characters of a game's moves it holds. */

typedef struct {
    int64_t id;
    int64_t games; /* 0 if the run has no index. It is discarded when the run loses a game. */
} LineIndex;

bool line_index_find(Db *db, int64_t run_id, LineIndex *index, Error *err);
/* Makes it afresh, unless it already holds `games_stored` games. */
bool line_index_update(Db *db, int64_t run_id, int64_t games_stored, Error *err);
