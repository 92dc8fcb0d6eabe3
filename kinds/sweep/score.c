#include "kinds/sweep/score.h"

#include "analytics/figure.h"
#include "base/text.h"
#include "kinds/sweep/plan.h"
#include "store/db.h"

static void add_cell(Buffer *out, const Job *job, int stage) {
    const Sweep *sweep = sweep_of(job);
    TrialTerms terms = sweep_trial(job, stage);
    buffer_add_format(out, "measuring concurrency %s", terms.concurrency);
    if (terms.workers)
        buffer_add_format(out, " on %d worker%s", terms.workers, text_plural(terms.workers));
    buffer_add_format(out, ", repeat %d of %d", stage / sweep_point_count(sweep) + 1,
                      sweep->repeats);
}

/* The count of games stands still while a cell is played, so this says which. A running run with a
 * message is waiting. The cell is the first that is missing, since `bar` can leave gaps. */
static bool add_cell_in_hand(Db *db, int64_t run_id, Buffer *out, Error *err) {
    enum { JOB, STAGE };
    Rows *rows = db_query(
        db,
        "SELECT stored.job, (SELECT count(*) FROM (SELECT cell, row_number() OVER (ORDER BY cell) "
        "    FROM arbiter_data.sweep_cells WHERE run_id = $1) AS c WHERE cell = row_number) "
        "FROM arbiter_data.runs AS stored JOIN arbiter.runs AS shown USING (id) "
        "WHERE id = $1 AND shown.state = 'running' AND coalesce(shown.message, '') = '' "
        "AND stored.games_stored < stored.games_planned",
        PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    if (rows_count(rows)) {
        const char *json = rows_text(rows, 0, JOB);
        /* One that only a later version can read goes without. */
        Job *job = job_from_json(json, strlen(json), (const Kind *[]){&SWEEP, NULL}, &(Error){0});
        if (job) add_cell(out, job, (int)rows_integer(rows, 0, STAGE));
        job_free(job);
    }
    rows_free(rows);
    return true;
}

static bool add_fastest(Db *db, int64_t run_id, const char *before, Buffer *out, Error *err) {
    enum { MEASURED, PLANNED, RATE, SETTING, WORKERS };
    Rows *best = db_query(db,
                          "SELECT sum(count(*)) OVER (), (SELECT games_planned FROM "
                          "arbiter_data.runs WHERE id = $1) / max(games), avg(games_per_s), "
                          "setting, workers FROM arbiter.sweep_points WHERE run_id = $1 "
                          "GROUP BY workers, setting ORDER BY 3 DESC LIMIT 1",
                          PARAMS(P_INT(run_id)), err);
    if (!best) return false;
    if (rows_count(best)) {
        buffer_add_format(out, "%s%s of %s cells, fastest ", before, rows_text(best, 0, MEASURED),
                          rows_text(best, 0, PLANNED));
        figure_add_measure(out, rows_real(best, 0, RATE));
        buffer_add_format(out, " games/s at concurrency %s", rows_text(best, 0, SETTING));
        if (rows_integer(best, 0, WORKERS) > 1)
            buffer_add_format(out, " on %s workers", rows_text(best, 0, WORKERS));
    }
    rows_free(best);
    return true;
}

bool sweep_score(Db *db, int64_t run_id, Buffer *out, Error *err) {
    size_t length = out->length;
    return add_cell_in_hand(db, run_id, out, err) &&
           add_fastest(db, run_id, out->length > length ? ", after " : "", out, err);
}
