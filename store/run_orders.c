#include "store/run_orders.h"

#include "base/memory.h"
#include "jobs/job_book.h"
#include "jobs/stored_job.h"
#include "store/books.h"
#include "store/files.h"
#include "store/players.h"

static bool notify(Db *db, Error *err) { return db_execute(db, "NOTIFY " RUNS_CHANNEL, NULL, err); }

static bool insert_run(Db *db, const NewRun *run, int64_t *id, Error *err) {
    const Job *job = run->job;
    int64_t book_id = 0;
    if (run->book && !books_store(db, run->book, &book_id, err)) return false;
    RunSize size = job->kind->size(job);
    char *json = job_to_json(job);
    bool local = run->venue == VENUE_HERE;
    bool inserted = db_query_integer(
        db,
        "INSERT INTO arbiter_data.runs (token, name, kind, game, seed, tags, job, book_id, "
        "plan_version, bots_version, state, local, priority, items_planned, games_planned) "
        "VALUES ($1, $2, $3, $4, $5, $6, $7, nullif($8, 0), $9, $10, $11, $12, $13, $14, $15) "
        "RETURNING id",
        PARAMS(P_INT((int64_t)(rng_unpredictable() >> 1)), P_TEXT(job->name),
               P_TEXT(job->kind->name), P_TEXT(job->rules->name), P_INT((int64_t)job->seed),
               P_TEXT(run->tags), P_TEXT(json), P_INT(book_id), P_INT(job->kind->plan_version),
               P_INT(job->rules->bots_version), P_TEXT(local ? "paused" : "queued"), P_BOOL(local),
               P_INT(run->priority), P_INT(size.items), P_INT(size.games)),
        id, err);
    free(json);
    return inserted;
}

/* No broker would ever store a last item for it. */
static bool finish_if_empty(Db *db, int64_t id, Error *err) {
    return db_execute(db,
                      "UPDATE arbiter_data.runs SET state = 'finished', finished_at = now() "
                      "WHERE id = $1 AND items_planned = 0",
                      PARAMS(P_INT(id)), err);
}

bool run_create(Db *db, const NewRun *run, int64_t *id, Error *err) {
    if (!db_begin(db, err)) return false;
    bool made = insert_run(db, run, id, err) && players_insert(db, *id, run->job, err) &&
                files_store(db, *id, run->job, err) &&
                run->job->kind->create(db, *id, run->job, err) && finish_if_empty(db, *id, err) &&
                notify(db, err);
    return db_end(db, made, err);
}

bool run_enqueue(Db *db, int64_t id, Error *err) {
    return db_execute(db,
                      "UPDATE arbiter_data.runs SET state = 'queued', local = false, "
                      "message = NULL, epoch = epoch + 1 WHERE id = $1 AND (state IN ('paused', "
                      "'failed') OR state = 'running' AND NOT arbiter_data.is_owned(id))",
                      PARAMS(P_INT(id)), err) &&
           notify(db, err);
}

static bool lock_run(Db *db, int64_t id, Error *err) {
    return db_execute(db, "SELECT FROM arbiter_data.runs WHERE id = $1 FOR NO KEY UPDATE",
                      PARAMS(P_INT(id)), err);
}

static bool stop(Db *db, int64_t id, RunState state, Error *err) {
    Run run = {0};
    if (!db_begin(db, err)) return false;
    bool stopped = lock_run(db, id, err) && run_load(db, id, &run, err);
    if (stopped && run.state != state && (run.state == RUN_FINISHED || run.state == RUN_CANCELLED))
        stopped =
            error_failed(err, "run %lld is already %s", (long long)id, RUN_STATE_NAMES[run.state]);
    stopped =
        stopped &&
        db_execute(db, "UPDATE arbiter_data.runs SET state = $2, message = NULL WHERE id = $1",
                   PARAMS(P_INT(id), P_TEXT(RUN_STATE_NAMES[state])), err) &&
        notify(db, err);
    run_clear(&run);
    return db_end(db, stopped, err);
}

bool run_pause(Db *db, int64_t id, Error *err) { return stop(db, id, RUN_PAUSED, err); }

bool run_cancel(Db *db, int64_t id, Error *err) { return stop(db, id, RUN_CANCELLED, err); }

static bool delete_rows(Db *db, int64_t id, Error *err) {
    if (!db_execute(db, "DELETE FROM arbiter_data.games WHERE run_id = $1", PARAMS(P_INT(id)), err))
        return false;
    Rows *rows = db_query(db, "DELETE FROM arbiter_data.runs WHERE id = $1 RETURNING book_id",
                          PARAMS(P_INT(id)), err);
    if (!rows) return false;
    const Param *book = PARAMS(P_INT(rows_integer(rows, 0, 0)));
    rows_free(rows);
    /* The lock waits for a run that is being made with the same book, so that the test sees it. */
    return db_execute(db, "SELECT FROM arbiter_data.books WHERE id = $1 FOR UPDATE", book, err) &&
           db_execute(db,
                      "DELETE FROM arbiter_data.books WHERE id = $1 "
                      "AND NOT EXISTS (SELECT FROM arbiter_data.runs WHERE book_id = $1)",
                      book, err);
}

bool run_delete(Db *db, int64_t id, Error *err) {
    enum { DELETE_DEADLINE_MS = 3600 * 1000 };
    Run run = {0};
    if (!db_begin(db, err)) return false;
    db_set_deadline(db, DELETE_DEADLINE_MS);
    bool deleted = lock_run(db, id, err) && run_load(db, id, &run, err);
    if (deleted && run.state == RUN_RUNNING)
        deleted = error_failed(err, "run %lld is being played; `arbiter cancel %lld` first",
                               (long long)id, (long long)id);
    deleted = db_end(db, deleted && delete_rows(db, id, err) && files_delete_unused(db, err), err);
    db_set_deadline(db, DB_DEADLINE_MS);
    run_clear(&run);
    return deleted;
}

static Rows *select_job(Db *db, int64_t id, Error *err) {
    return db_query(db,
                    "SELECT job, plan_version, bots_version FROM arbiter_data.runs WHERE id = $1",
                    PARAMS(P_INT(id)), err);
}

static Job *job_of_row(const Rows *rows, const Kind *const *kinds, Error *err) {
    return job_from_stored(rows_text(rows, 0, 0), (int)rows_integer(rows, 0, 1),
                           (int)rows_integer(rows, 0, 2), kinds, err);
}

bool run_is_foreign(Db *db, int64_t id, const Kind *const *kinds) {
    Error ignored;
    Rows *rows = select_job(db, id, &ignored);
    bool exists = rows && rows_count(rows) > 0;
    Job *job = exists ? job_of_row(rows, kinds, &ignored) : NULL;
    bool is_foreign = exists && !job;
    job_free(job);
    rows_free(rows);
    return is_foreign;
}

Job *run_read_job(Db *db, int64_t id, const Kind *const *kinds, Error *err) {
    Rows *rows = select_job(db, id, err);
    if (!rows) return NULL;
    Job *job = NULL;
    if (rows_count(rows) == 0) {
        error_failed(err, "run %lld has been deleted", (long long)id);
    } else {
        job = job_of_row(rows, kinds, err);
        if (!job)
            error_set(err, err->kind,
                      "%s; `report` and `export` still read its games. To play more, run its job "
                      "afresh, or use the Arbiter that made it on a backup from before the upgrade",
                      err->text);
    }
    rows_free(rows);
    if (!job || files_open_annex(db, job, err)) return job;
    job_free(job);
    return NULL;
}

static bool raise_games(Db *db, int64_t id, Job *job, int64_t more, Extension *added, Error *err) {
    int64_t before = job->games, before_in_all = job->kind->size(job).games;
    if (!job->kind->extend)
        job->games = job->kind->round_games(job, before + more);
    else if (!job->kind->extend(job, more, err))
        return false;
    RunSize size = job->kind->size(job);
    *added = (Extension){job->games - before, size.games - before_in_all};
    if (!size.games)
        return error_input(err, "run %lld plays no games, so it cannot be extended", (long long)id);
    if (job->games > JOB_GAMES_MAX || size.games > JOB_GAMES_MAX)
        return error_input(err, "run %lld would have %lld games; the limit is %d", (long long)id,
                           (long long)size.games, JOB_GAMES_MAX);
    char *json = job_to_json(job);
    Rows *rows = db_query(
        db,
        "UPDATE arbiter_data.runs SET job = $2, items_planned = $3, games_planned = $4, "
        "finished_at = NULL, state = CASE state WHEN 'finished' THEN 'paused' ELSE state END "
        "WHERE id = $1 "
        "RETURNING (SELECT opening_count FROM arbiter_data.books WHERE books.id = book_id)",
        PARAMS(P_INT(id), P_TEXT(json), P_INT(size.items), P_INT(size.games)), err);
    free(json);
    if (!rows) return false;
    job_notice_repeats(job, rows_integer(rows, 0, 0));
    rows_free(rows);
    return true;
}

/* Playing on until a verdict changes would void the test's error rates. */
static bool check_undecided(Db *db, int64_t id, Error *err) {
    Run run;
    if (!run_load(db, id, &run, err)) return false;
    bool undecided = !*run.sprt_decision ||
                     error_input(err,
                                 "run %lld cannot be extended: its SPRT has accepted %s; for more "
                                 "games, run the job again with another seed",
                                 (long long)id, run.sprt_decision);
    run_clear(&run);
    return undecided;
}

bool run_extend(Db *db, int64_t id, int64_t more, const Kind *const *kinds, Extension *added,
                Error *err) {
    if (!db_begin(db, err)) return false;
    Job *job = lock_run(db, id, err) ? run_read_job(db, id, kinds, err) : NULL;
    bool extended = job && check_undecided(db, id, err) &&
                    raise_games(db, id, job, more, added, err) && notify(db, err);
    job_free(job);
    return db_end(db, extended, err);
}
