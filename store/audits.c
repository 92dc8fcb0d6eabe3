#include "store/audits.h"

#include "base/log.h"

bool audits_compare(Db *db, Claim claim, const GameRow *second, Error *err) {
    Rows *rows = db_query(
        db,
        "INSERT INTO arbiter_data.audits AS a (run_id, game_number, worker, auditor, "
        "auditor_moves) "
        "SELECT run_id, game_number, worker, $4, CASE WHEN (start_position, moves, result) <> "
        "($5::text, $6::text, $7::smallint) THEN $6 END FROM arbiter_data.games WHERE game_number "
        "= $3 "
        "AND run_id = (SELECT id FROM arbiter_data.runs WHERE token = $1 AND epoch = $2 FOR SHARE) "
        "ON CONFLICT DO NOTHING RETURNING worker, auditor_moves IS NULL",
        PARAMS(P_INT((int64_t)claim.token), P_INT(claim.epoch), P_INT(second->item.game_number),
               P_TEXT(second->worker), P_TEXT(second->start_position), P_TEXT(second->moves),
               P_INT(second->outcome.result)),
        err);
    if (!rows) return false;
    if (rows_count(rows) && !rows_bool(rows, 0, 1))
        log_warning("run %lld: workers %s and %s played game %lld differently; one of them is "
                    "faulty, or a player is not repeatable (see `arbiter workers`)",
                    (long long)claim.run_id, rows_text(rows, 0, 0), second->worker,
                    (long long)second->item.game_number);
    rows_free(rows);
    return true;
}
