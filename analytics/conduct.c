#include "analytics/conduct.h"

#include "analytics/suspects.h"
#include "base/memory.h"
#include "engine/outcome.h"

#include <jansson.h>
#include <string.h>

/* A tenth of very few games proves nothing. */
enum { TIME_LOSSES_MIN = 3 };

enum { NAME, GAMES, TIME_LOSSES, FAULTS, REFUSED, AUDITED, DISAGREED, BARRED };

static Rows *load_counts(Db *db, int64_t run_id, Error *err) {
    return db_query(
        db,
        "SELECT worker AS name, sum(games) AS games, sum(late) AS time_losses, sum(faults) AS "
        "faults, "
        "sum(refused) AS refused, sum(audited) AS audited, sum(disagreed) AS disagreed, "
        "sum(barred) > 0 FROM ("
        "SELECT worker, count(*), count(*) FILTER (WHERE termination = $2), 0, 0, 0, 0, 0 "
        "    FROM arbiter_data.games WHERE run_id = $1 AND worker IS NOT NULL GROUP BY 1 "
        "UNION ALL SELECT worker, 0, 0, 1, 0, 0, 0, 0 FROM faults WHERE run_id = $1 "
        "UNION ALL SELECT worker, 0, 0, 0, 1, 0, 0, 0 FROM refusals WHERE run_id = $1 "
        /* A disagreement with a worker that has since been barred is held against that one alone.
         */
        "UNION ALL SELECT side.name, 0, 0, 0, 0, 1, (NOT agreed AND NOT EXISTS (SELECT FROM bars b "
        "    WHERE b.run_id = $1 AND b.worker = side.other))::integer, 0 FROM audits, "
        "    LATERAL (VALUES (worker, auditor), (auditor, worker)) AS side (name, other) WHERE "
        "run_id = $1 "
        "UNION ALL SELECT worker, 0, 0, 0, 0, 0, 0, 1 FROM bars WHERE run_id = $1"
        ") AS seen (worker, games, late, faults, refused, audited, disagreed, barred) "
        "GROUP BY 1 ORDER BY worker COLLATE \"C\"",
        PARAMS(P_INT(run_id), P_INT(TERMINATION_TIME_FORFEIT)), err);
}

/* The outcome is the half points of whoever had White in the pair's odd game. */
static Rows *load_pairs(Db *db, int64_t run_id, Error *err) {
    return db_query(db,
                    "SELECT worker, cell, outcome, count(*) FROM (SELECT worker, cell, sum(CASE "
                    "WHEN result = $3 THEN 1 "
                    "WHEN (result = $2) = (game_number % 2 = 1) THEN 2 ELSE 0 END) AS outcome "
                    "FROM arbiter_data.games WHERE run_id = $1 AND pair_number IS NOT NULL AND "
                    "worker IS NOT NULL "
                    "GROUP BY worker, cell, pair_number HAVING count(*) = 2) AS pairs "
                    "GROUP BY 1, 2, 3 ORDER BY worker COLLATE \"C\"",
                    PARAMS(P_INT(run_id), P_INT(RESULT_WHITE), P_INT(RESULT_DRAW)), err);
}

/* Both lists are in order of name. The caller frees. */
static double *test_workers(const Rows *workers, const Rows *outcomes) {
    WorkerPairs *pairs = memory_new((size_t)rows_count(outcomes), sizeof *pairs);
    size_t count = 0;
    for (int row = 0, worker = 0; row < rows_count(outcomes); row++) {
        while (worker < rows_count(workers) &&
               strcmp(rows_text(workers, worker, NAME), rows_text(outcomes, row, 0)) < 0)
            worker++;
        if (worker == rows_count(workers)) break;
        pairs[count] =
            (WorkerPairs){.worker = (size_t)worker, .cell = (size_t)rows_integer(outcomes, row, 1)};
        pairs[count++].counts[rows_integer(outcomes, row, 2)] = rows_integer(outcomes, row, 3);
    }
    double *p_values = memory_new((size_t)rows_count(workers), sizeof *p_values);
    suspects_find(pairs, count, (size_t)rows_count(workers), p_values);
    free(pairs);
    return p_values;
}

static json_t *list_reasons(const Rows *workers, int row, double p) {
    int64_t late = rows_integer(workers, row, TIME_LOSSES);
    const char *const reasons[] = {
        rows_integer(workers, row, REFUSED) ? "sent an illegal game" : NULL,
        rows_integer(workers, row, DISAGREED) ? "played a game differently" : NULL,
        p < SUSPECT_P ? "results unlike the others'" : NULL,
        late >= TIME_LOSSES_MIN && late * 10 > rows_integer(workers, row, GAMES)
            ? "many losses on time"
            : NULL};
    json_t *list = json_array();
    for (size_t i = 0; i < COUNT_OF(reasons); i++)
        if (reasons[i]) json_array_append_new(list, json_string(reasons[i]));
    return list;
}

static json_t *describe(int64_t run_id, const Rows *workers, int row, double p) {
    json_t *worker =
        json_pack("{sI ss}", "run", (json_int_t)run_id, "name", rows_text(workers, row, NAME));
    for (int column = GAMES; column < BARRED; column++)
        json_object_set_new(worker, rows_column_name(workers, column),
                            json_integer(rows_integer(workers, row, column)));
    json_object_set_new(worker, "barred", json_boolean(rows_bool(workers, row, BARRED)));
    json_object_set_new(worker, "p", p < SUSPECT_P ? json_real(p) : json_null());
    json_object_set_new(worker, "suspect", list_reasons(workers, row, p));
    return worker;
}

json_t *conduct_of_workers(Db *db, int64_t run_id, Error *err) {
    Rows *workers = load_counts(db, run_id, err);
    Rows *outcomes = workers ? load_pairs(db, run_id, err) : NULL;
    json_t *list = NULL;
    if (outcomes) {
        double *p_values = test_workers(workers, outcomes);
        list = json_array();
        for (int row = 0; row < rows_count(workers); row++)
            json_array_append_new(list, describe(run_id, workers, row, p_values[row]));
        free(p_values);
    }
    rows_free(outcomes);
    rows_free(workers);
    return list;
}
