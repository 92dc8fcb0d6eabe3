#include "store/bars.h"

#include "base/memory.h"
#include "store/game_totals.h"
#include "store/item_ranges.h"
#include "store/players.h"

bool bars_note_refusal(Db *db, Claim claim, const char *worker, const char *reason, Error *err) {
    return db_execute(
        db,
        "INSERT INTO arbiter_data.refusals (run_id, worker, reason) "
        "SELECT id, $3, $4 FROM arbiter_data.runs WHERE token = $1 AND epoch = $2",
        PARAMS(P_INT((int64_t)claim.token), P_INT(claim.epoch), P_TEXT(worker), P_TEXT(reason)),
        err);
}

Rows *bars_load(Db *db, int64_t run_id, Error *err) {
    return db_query(db, "SELECT worker FROM arbiter_data.bars WHERE run_id = $1",
                    PARAMS(P_INT(run_id)), err);
}

static bool lock_run(Db *db, int64_t run_id, const char *worker, RangeSet *stored, Error *err) {
    Rows *rows =
        db_query(db,
                 "SELECT stored_items, EXISTS (SELECT FROM arbiter_data.workers WHERE name = $2) "
                 "FROM arbiter_data.runs WHERE id = $1 FOR NO KEY UPDATE",
                 PARAMS(P_INT(run_id), P_TEXT(worker)), err);
    if (!rows) return false;
    bool known = rows_count(rows) && rows_bool(rows, 0, 1);
    if (known) item_ranges_parse(rows_text(rows, 0, 0), stored);
    rows_free(rows);
    return known ||
           error_input(err, "no worker is named \"%.200s\"; `arbiter workers %lld` lists them",
                       worker, (long long)run_id);
}

/* A trial's figures are those of all its workers, so the others' games in its cell go too. */
static bool discard_games(Db *db, int64_t run_id, const char *worker, const Job *job,
                          RangeSet *stored, int64_t *discarded, Error *err) {
    Rows *gone = db_query(
        db,
        "WITH gone AS (DELETE FROM arbiter_data.games WHERE run_id = $1 AND (worker = $2 OR $3 "
        "    AND cell IN (SELECT cell FROM arbiter_data.games WHERE run_id = $1 AND worker = $2)) "
        "    RETURNING game_number, worker), "
        "faults AS (DELETE FROM arbiter_data.faults WHERE run_id = $1 AND (worker = $2 OR $3 "
        "    AND game_number IN (SELECT game_number FROM gone))), "
        "debit AS (UPDATE arbiter_data.workers SET games_played = games_played - games FROM "
        "    (SELECT worker, count(*) AS games FROM gone GROUP BY 1) AS lost WHERE name = worker) "
        "SELECT min(game_number), max(game_number) FROM (SELECT game_number, game_number - "
        "row_number() OVER (ORDER BY game_number) AS streak FROM gone) AS numbered "
        "GROUP BY streak ORDER BY 1",
        PARAMS(P_INT(run_id), P_TEXT(worker), P_BOOL(job->kind->trial)), err);
    if (!gone) return false;
    RunSize size = job->kind->size(job);
    /* A run's games are its last items. */
    int64_t offset = size.items - size.games, before = stored->size;
    for (int i = 0; i < rows_count(gone); i++)
        range_set_remove(
            stored, (Range){rows_integer(gone, i, 0) + offset, rows_integer(gone, i, 1) + offset});
    rows_free(gone);
    *discarded = before - stored->size;
    return true;
}

static bool discard_analyses(Db *db, int64_t run_id, const char *worker, RangeSet *stored,
                             int64_t *discarded, Error *err) {
    Rows *gone = db_query(db,
                          "WITH gone AS (DELETE FROM arbiter_data.analyses WHERE run_id = $1 AND "
                          "worker = $2 RETURNING number) SELECT number FROM gone ORDER BY 1",
                          PARAMS(P_INT(run_id), P_TEXT(worker)), err);
    if (!gone) return false;
    *discarded = rows_count(gone);
    for (int i = 0; i < rows_count(gone); i++)
        range_set_remove(stored, range_of(rows_integer(gone, i, 0)));
    rows_free(gone);
    return true;
}

/* A run that had ended early has its full size again, for it may now end elsewhere. */
static bool reopen(Db *db, int64_t run_id, const Job *job, const RangeSet *stored,
                   int64_t discarded, Error *err) {
    RunSize size = job->kind->size(job);
    char *items = item_ranges_format(stored);
    bool reopened = db_execute(
        db,
        "UPDATE arbiter_data.runs SET stored_items = $2, games_stored = games_stored - $3, "
        "items_planned = $4, games_planned = $5, finished_at = NULL, "
        "state = CASE state WHEN 'finished' THEN 'paused' ELSE state END WHERE id = $1",
        PARAMS(P_INT(run_id), P_TEXT(items), P_INT(discarded), P_INT(size.items),
               P_INT(size.games)),
        err);
    free(items);
    return reopened && game_totals_recount(db, run_id, err) &&
           job->kind->recount(db, run_id, job, err) &&
           players_forget_unplayed_builds(db, run_id, err);
}

static bool record_bar(Db *db, int64_t run_id, const char *worker, int64_t discarded, Error *err) {
    return db_execute(
        db,
        "WITH fence AS (UPDATE arbiter_data.runs SET epoch = epoch + 1 WHERE id = $1), "
        "bar AS (INSERT INTO arbiter_data.bars (run_id, worker, games_discarded) "
        "VALUES ($1, $2, $3) "
        "    ON CONFLICT DO NOTHING) "
        "SELECT pg_notify('" RUNS_CHANNEL "', '')",
        PARAMS(P_INT(run_id), P_TEXT(worker), P_INT(discarded)), err);
}

bool bars_add(Db *db, int64_t run_id, const char *worker, const Kind *const *kinds,
              Discarded *discarded, Error *err) {
    RangeSet stored = {0};
    if (!db_begin(db, err)) return false;
    Job *job =
        lock_run(db, run_id, worker, &stored, err) ? run_read_job(db, run_id, kinds, err) : NULL;
    bool barred = job && discard_games(db, run_id, worker, job, &stored, &discarded->games, err) &&
                  discard_analyses(db, run_id, worker, &stored, &discarded->analyses, err) &&
                  (discarded->games + discarded->analyses == 0 ||
                   reopen(db, run_id, job, &stored, discarded->games, err)) &&
                  record_bar(db, run_id, worker, discarded->games, err);
    discarded->whole_trials = job && job->kind->trial;
    job_free(job);
    range_set_free(&stored);
    return db_end(db, barred, err);
}
