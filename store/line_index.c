#include "store/line_index.h"

enum { INDEX_DEADLINE_MS = 3600 * 1000 };

bool line_index_find(Db *db, int64_t run_id, LineIndex *index, Error *err) {
    Rows *rows = db_query(db, "SELECT id, games FROM arbiter_data.line_indexes WHERE run_id = $1",
                          PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    *index = (LineIndex){0};
    if (rows_count(rows)) *index = (LineIndex){rows_integer(rows, 0, 0), rows_integer(rows, 0, 1)};
    rows_free(rows);
    return true;
}

/* Its row is committed first, so that a commit that drops games meanwhile finds and deletes it. The
 * lock waits for one that has already looked. */
static bool begin_afresh(Db *db, int64_t run_id, LineIndex *index, Error *err) {
    return (!index->games || db_execute(db, "DELETE FROM arbiter_data.line_indexes WHERE id = $1",
                                        PARAMS(P_INT(index->id)), err)) &&
           db_execute(db,
                      "INSERT INTO arbiter_data.line_indexes (run_id) "
                      "SELECT id FROM arbiter_data.runs WHERE id = $1 FOR SHARE "
                      "ON CONFLICT (run_id) DO NOTHING",
                      PARAMS(P_INT(run_id)), err) &&
           line_index_find(db, run_id, index, err);
}

static bool fill(Db *db, int64_t run_id, int64_t id, Error *err) {
    Rows *rows = db_query(
        db,
        "WITH added AS (INSERT INTO arbiter_data.indexed_lines "
        "    SELECT $2::integer, game_number, count(*) FILTER (WHERE result = 0) OVER so_far, "
        "    count(*) FILTER (WHERE result = 1) OVER so_far, "
        "    count(*) FILTER (WHERE result = 2) OVER so_far, "
        "    count(*) FILTER (WHERE result = 3) OVER so_far, result, start_key, head "
        "    FROM (SELECT game_number, result, arbiter_data.mark_key(start_position) AS start_key, "
        "        left(moves || ' ', $3) COLLATE \"C\" AS head FROM arbiter_data.games "
        "        WHERE run_id = $1 OFFSET 0) AS line "
        "    WINDOW so_far AS (ORDER BY start_key, head, game_number ROWS UNBOUNDED PRECEDING) "
        "    RETURNING 1) "
        "UPDATE arbiter_data.line_indexes SET games = (SELECT count(*) FROM added) "
        "WHERE id = $2 AND games = 0 RETURNING id",
        PARAMS(P_INT(run_id), P_INT(id), P_INT(LINE_HEAD_SIZE)), err);
    if (!rows) return false;
    bool is_current = rows_count(rows) > 0;
    rows_free(rows);
    return is_current ||
           error_failed(err, "run %lld was deleted or lost games meanwhile; try again",
                        (long long)run_id);
}

bool line_index_update(Db *db, int64_t run_id, int64_t games_stored, Error *err) {
    LineIndex index;
    if (!line_index_find(db, run_id, &index, err)) return false;
    if (index.games >= games_stored) return true;
    db_set_deadline(db, INDEX_DEADLINE_MS);
    bool made = begin_afresh(db, run_id, &index, err) && db_begin(db, err) &&
                db_end(db, fill(db, run_id, index.id, err), err);
    db_set_deadline(db, DB_DEADLINE_MS);
    /* Of two that make it at once, the slower fails to claim it, but has what it wanted. */
    return made ||
           (line_index_find(db, run_id, &index, &(Error){0}) && index.games >= games_stored);
}
