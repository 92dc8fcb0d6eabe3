/* Reading a run while it is being played. */
#pragma once

#include "store/db.h"

/* Begins a read-only transaction whose statements all see the same games, and in which games come
 * in order straight from their index. On success, finish it with db_end. */
bool snapshot_begin(Db *db, Error *err);
