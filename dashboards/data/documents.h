/* What both dashboards show, as the JSON documents of docs/api.md. Each function only reads, takes
 * a bounded time, and returns a new reference, or NULL and an error. `db` must not be in a
 * transaction. `query` is as in query.h, and may be NULL. Strings hold users' text as it is. */
#pragma once

#include "dashboards/data/query.h"
#include "store/db.h"

json_t *data_runs(Db *db, const json_t *query, Error *err);
/* `count` of the same, after the newest `from`, which the document then holds too. */
json_t *data_runs_from(Db *db, int from, int count, Error *err);
json_t *data_workers(Db *db, const json_t *query, Error *err);

typedef json_t *RunDocument(Db *db, int64_t run_id, const json_t *query, Error *err);
RunDocument data_run, data_live, data_games, data_findings, data_exports;

json_t *data_game(Db *db, int64_t run_id, int64_t game_number, Error *err);
