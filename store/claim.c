#include "store/claim.h"

#include "store/item_ranges.h"

/* As in the function arbiter_data.is_owned. */
#define LOCK_CLASS "1095909953"
#define BROKERS_LOCK "-1"   /* Shared by all standing brokers; no run has this id. */
#define SILENCE_LIMIT "15s" /* CLAIM_SILENCE_MS */
#define WHILE_CLAIMED " WHERE token = $1 AND epoch = $2 AND state = 'running'"
#define CLAIM_PARAMS(claim) P_INT((int64_t)(claim).token), P_INT((claim).epoch)

/* A game whose notes outgrow a page is compressed, and the default method then costs more than all
 * the rest of storing it. It is set for the session and not the columns, so that a backup can still
 * be restored on a server without lz4. */
static bool prefer_quick_compression(Db *db, Error *err) {
    return db_execute(db,
                      "SELECT set_config(name, 'lz4', false) FROM pg_settings "
                      "WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals)",
                      NULL, err);
}

bool claim_prepare_session(Db *db, Error *err) {
    /* To wait longer for a dead link would be to wait for a session that has ended. */
    db_set_link_deadline(db, CLAIM_SILENCE_MS);
    /* Going through pg_settings passes over what an older server does not have. */
    return db_execute(db,
                      "SELECT set_config(name, CASE name WHEN 'synchronous_commit' THEN 'on' "
                      "ELSE '" SILENCE_LIMIT "' END, false) FROM pg_settings "
                      "WHERE name IN ('idle_session_timeout', "
                      "'idle_in_transaction_session_timeout') "
                      "OR (name, setting) = ('synchronous_commit', 'off')",
                      NULL, err) &&
           prefer_quick_compression(db, err) && db_execute(db, "LISTEN " RUNS_CHANNEL, NULL, err);
}

/* The session's own timeouts do not cover one that is frozen in the middle of a statement. */
static bool end_frozen_holder(Db *db, int64_t run_id, Error *err) {
    return db_execute(
        db,
        "SELECT pg_terminate_backend(pid) FROM pg_locks l JOIN pg_stat_activity a USING (pid) "
        "WHERE locktype = 'advisory' AND granted AND classid = " LOCK_CLASS
        " AND objid = $1::integer::oid AND objsubid = 2 AND datname = current_database() "
        "AND usename = current_user AND wait_event_type = 'Client' "
        "AND state_change < now() - interval '" SILENCE_LIMIT "'",
        PARAMS(P_INT(run_id)), err);
}

bool claim_lock(Db *db, int64_t run_id, bool *locked, Error *err) {
    Rows *rows =
        db_query(db, "SELECT pg_try_advisory_lock(" LOCK_CLASS ", $1)", PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    *locked = rows_bool(rows, 0, 0);
    rows_free(rows);
    return *locked || end_frozen_holder(db, run_id, err);
}

bool claim_unlock(Db *db, int64_t run_id, Error *err) {
    return db_execute(db, "SELECT pg_advisory_unlock(" LOCK_CLASS ", $1)", PARAMS(P_INT(run_id)),
                      err);
}

bool claim_find_rival(Db *db, bool *found, Error *err) {
    Rows *rows = db_query(
        db,
        "SELECT EXISTS (SELECT FROM pg_locks JOIN pg_database d ON d.oid = database "
        "WHERE locktype = 'advisory' AND classid = " LOCK_CLASS " AND objid = (" BROKERS_LOCK
        ")::oid AND objsubid = 2 AND datname = current_database() AND pid <> pg_backend_pid()), "
        "pg_try_advisory_lock_shared(" LOCK_CLASS ", " BROKERS_LOCK ")",
        NULL, err);
    if (!rows) return false;
    *found = rows_bool(rows, 0, 0);
    rows_free(rows);
    return true;
}

bool claim_take(Db *db, int64_t run_id, Venue venue, const char *owner, Claim *claim, Error *err) {
    Rows *rows =
        db_query(db,
                 "UPDATE arbiter_data.runs SET epoch = epoch + 1, state = 'running', local = $2, "
                 "owner = $3, message = NULL, started_at = coalesce(started_at, now()) "
                 "WHERE id = $1 AND CASE WHEN $2 THEN state NOT IN ('finished', 'cancelled') "
                 "ELSE NOT local AND state IN ('queued', 'running') END RETURNING epoch, token",
                 PARAMS(P_INT(run_id), P_BOOL(venue == VENUE_HERE), P_TEXT(owner)), err);
    if (!rows) return false;
    *claim = (Claim){.run_id = run_id};
    if (rows_count(rows))
        *claim = (Claim){run_id, rows_integer(rows, 0, 0), (uint64_t)rows_integer(rows, 0, 1)};
    rows_free(rows);
    return true;
}

bool claim_renew(Db *db, Claim *claim, const char *owner, Error *err) {
    return db_query_integer(db,
                            "UPDATE arbiter_data.runs SET epoch = epoch + 1 "
                            "WHERE token = $1 AND owner = $2 AND state = 'running' RETURNING epoch",
                            PARAMS(P_INT((int64_t)claim->token), P_TEXT(owner)), &claim->epoch,
                            err);
}

bool claim_check(Db *db, Claim claim, ClaimedRun *run, Error *err) {
    *run = (ClaimedRun){0};
    Rows *rows = db_query(db,
                          "SELECT priority, items_planned, book_id, stored_items "
                          "FROM arbiter_data.runs" WHILE_CLAIMED " FOR NO KEY UPDATE",
                          PARAMS(CLAIM_PARAMS(claim)), err);
    if (!rows) return false;
    if (rows_count(rows)) {
        *run = (ClaimedRun){.held = true,
                            .priority = (int)rows_integer(rows, 0, 0),
                            .item_count = rows_integer(rows, 0, 1),
                            .book_id = rows_integer(rows, 0, 2)};
        item_ranges_parse(rows_text(rows, 0, 3), &run->stored);
    }
    rows_free(rows);
    return true;
}

bool claim_set_message(Db *db, Claim claim, const char *message, Error *err) {
    return db_execute(db, "UPDATE arbiter_data.runs SET message = nullif($3, '')" WHILE_CLAIMED,
                      PARAMS(CLAIM_PARAMS(claim), P_TEXT(message)), err);
}

bool claim_give_up(Db *db, Claim claim, RunState state, const char *message, Error *err) {
    return db_execute(db, "UPDATE arbiter_data.runs SET state = $3, message = $4" WHILE_CLAIMED,
                      PARAMS(CLAIM_PARAMS(claim), P_TEXT(RUN_STATE_NAMES[state]), P_TEXT(message)),
                      err);
}

Rows *claim_list_queue(Db *db, int count_max, Error *err) {
    return db_query(db,
                    "SELECT id FROM arbiter_data.runs WHERE NOT local "
                    "AND state IN ('queued', 'running') ORDER BY priority DESC, id LIMIT $1",
                    PARAMS(P_INT(count_max)), err);
}
