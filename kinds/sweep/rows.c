#include "kinds/sweep/rows.h"

#include "kinds/sweep/plan.h"
#include "store/copy_writer.h"
#include "store/db.h"

const ExportExtras SWEEP_EXPORTS = {
    .query = "SELECT point, workers, setting, concurrency, repeat FROM arbiter.sweep_points AS p "
             "WHERE p.run_id = games.run_id AND p.cell = games.cell",
    .tags = (const ExportTag[]){{"Workers", "workers"},
                                {"Setting", "setting"},
                                {"Concurrency", "concurrency"},
                                {"Repeat", "repeat"},
                                {0}}};

bool sweep_create(Db *db, int64_t run_id, const Job *job, Error *err) {
    return db_execute(db,
                      "INSERT INTO arbiter_data.sweeps (run_id, points, games, repeatable) "
                      "VALUES ($1, $2, $3, $4)",
                      PARAMS(P_INT(run_id), P_INT(sweep_point_count(sweep_of(job))),
                             P_INT(job->games), P_BOOL(job_is_repeatable(job))),
                      err);
}

static bool insert_cell(Db *db, int64_t run_id, const Job *job, int stage,
                        const TrialFigures *figures, Error *err) {
    int cores = 0, concurrency = 0;
    for (int i = 0; i < figures->worker_count; i++) {
        const TrialWorker *worker = &figures->workers[i];
        if (worker->cores > cores) cores = worker->cores;
        if (worker->slots > concurrency) concurrency = worker->slots;
    }
    return db_execute(
        db,
        "INSERT INTO arbiter_data.sweep_cells (run_id, cell, setting, workers, cores, concurrency, "
        "total_cores, slots, wall_us, cpu_us, peak_rss_bytes, answers, answer_p50_us, "
        "answer_p99_us, answer_max_us, attempts) "
        "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)",
        PARAMS(P_INT(run_id), P_INT(stage + 1), P_TEXT(sweep_trial(job, stage).concurrency),
               P_INT(figures->worker_count), P_INT(cores), P_INT(concurrency),
               P_INT(figures->cores), P_INT(figures->slots), P_INT(figures->wall_us),
               P_INT(figures->cpu_us), P_INT(figures->peak_rss_bytes), P_INT(figures->answer_count),
               P_INT(figures->answer_p50_us), P_INT(figures->answer_p99_us),
               P_INT(figures->answer_max_us), P_INT(figures->attempts)),
        err);
}

static void add_samples(Buffer *out, int64_t run_id, int cell, const TrialWorker *worker) {
    TrialSample before = {0};
    for (size_t i = 0; i < worker->sample_count; i++) {
        const TrialSample *sample = &worker->samples[i];
        copy_row(out, 7);
        copy_number(out, COPY_INTEGER, run_id);
        copy_number(out, COPY_INTEGER, cell);
        copy_number(out, COPY_BIGINT, sample->elapsed_us);
        copy_number(out, COPY_BIGINT, sample->elapsed_us - before.elapsed_us);
        copy_number(out, COPY_BIGINT, sample->cpu_us - before.cpu_us);
        copy_number(out, COPY_BIGINT, sample->rss_bytes);
        copy_text(out, worker->name);
        before = *sample;
    }
}

static bool insert_samples(Db *db, int64_t run_id, int cell, const TrialFigures *figures,
                           Error *err) {
    Buffer data = {0};
    copy_begin(&data);
    for (int i = 0; i < figures->worker_count; i++)
        add_samples(&data, run_id, cell, &figures->workers[i]);
    return copy_send(db,
                     "COPY arbiter_data.sweep_samples (run_id, cell, elapsed_us, interval_us, "
                     "cpu_us, rss_bytes, worker) FROM STDIN (FORMAT binary)",
                     &data, err);
}

bool sweep_store_trial(Db *db, int64_t run_id, const Job *job, int stage,
                       const TrialFigures *figures, Error *err) {
    return insert_cell(db, run_id, job, stage, figures, err) &&
           insert_samples(db, run_id, stage + 1, figures, err);
}

/* A game's own hash holds its number, so it would differ from cell to cell. */
static bool sum_up_cell(Db *db, int64_t run_id, const Job *job, int cell, Error *err) {
    return db_execute(
        db,
        "UPDATE arbiter_data.sweep_cells SET (game_us, time_losses, games_hash) = ("
        "SELECT percentile_cont(ARRAY[0.5, 0.9, 0.99, 1]) WITHIN GROUP (ORDER BY duration_us), "
        "count(*) FILTER (WHERE termination = $5), "
        "md5(string_agg(line_hash || ' ' || result, ',' ORDER BY game_number)) "
        "FROM arbiter_data.games WHERE run_id = $1 AND game_number BETWEEN $3 AND $4) "
        "WHERE run_id = $1 AND cell = $2",
        PARAMS(P_INT(run_id), P_INT(cell), P_INT((cell - 1) * job->games + 1),
               P_INT(cell * job->games), P_INT(TERMINATION_TIME_FORFEIT)),
        err);
}

bool sweep_tally(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                 Error *err) {
    for (size_t i = 0; i < count; i++)
        if ((i == 0 || rows[i].item.cell != rows[i - 1].item.cell) &&
            !sum_up_cell(db, run_id, job, rows[i].item.cell, err))
            return false;
    return true;
}

/* A trial's games are discarded together, so its first speaks for all. */
bool sweep_recount(Db *db, int64_t run_id, const Job *job, Error *err) {
    return db_execute(db,
                      "DELETE FROM arbiter_data.sweep_cells AS c WHERE run_id = $1 AND NOT EXISTS "
                      "(SELECT FROM arbiter_data.games AS g WHERE g.run_id = $1 "
                      "AND g.game_number = (c.cell - 1) * $2::integer + 1 OFFSET 0)",
                      PARAMS(P_INT(run_id), P_INT(job->games)), err);
}
