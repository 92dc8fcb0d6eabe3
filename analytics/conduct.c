#include "analytics/conduct.h"

#include "analytics/game_groups.h"
#include "analytics/suspects.h"
#include "base/memory.h"
#include "engine/outcome.h"

#include <jansson.h>

/* A tenth of very few games proves nothing. */
enum { TIME_LOSSES_MIN = 3 };

enum { NAME, GAMES, TIME_LOSSES, FAULTS, REFUSED, AUDITED, DISAGREED, BARRED };

/* What the marks of a run's games say of its workers. */
typedef struct {
    GameGroups workers;
    GameGroups shares;  /* One for each worker and cell, */
    WorkerPairs *pairs; /* and its pairs, whose `worker` is at first a place in `workers`. */
    size_t capacity;
    Mark last;
} Work;

/* The outcome is the half points of whoever had White in the pair's odd game. */
static void count_pair(Work *work, size_t worker, const Mark *odd, const Mark *even) {
    size_t known = work->shares.count;
    const Mark share = {.key = odd->key + (uint64_t)odd->cell * UINT64_C(0x9E3779B97F4A7C15)};
    size_t place = game_groups_add(&work->shares, &share);
    if (place == known) {
        work->pairs = memory_reserve(work->pairs, &work->capacity, known + 1, sizeof *work->pairs);
        work->pairs[place] = (WorkerPairs){.worker = worker, .cell = (size_t)odd->cell};
    }
    work->pairs[place].counts[result_half_points(odd->result, COLOR_WHITE) +
                              result_half_points(even->result, COLOR_BLACK)]++;
}

static void count_games(void *context, const Mark *marks, size_t count) {
    Work *work = context;
    for (const Mark *mark = marks; mark < marks + count; work->last = *mark++) {
        size_t worker = game_groups_add(&work->workers, mark);
        if (mark->pair_number && mark->pair_number == work->last.pair_number &&
            mark->key == work->last.key)
            count_pair(work, worker, &work->last, mark);
    }
}

/* A worker's name is in the first game that it played. */
static Rows *load_counts(Db *db, int64_t run_id, const GameGroups *workers, Error *err) {
    Buffer played = {0};
    for (size_t i = 0; i < workers->count; i++) {
        const GameGroup *worker = &workers->groups[i];
        buffer_add_format(&played, "%s{\"first\":%d,\"games\":%d,\"late\":%d}", i ? "," : "",
                          worker->first_game, worker->games, worker->time_losses);
    }
    Rows *rows = db_query(
        db,
        "SELECT worker AS name, sum(games) AS games, sum(late) AS time_losses, "
        "sum(faults) AS faults, "
        "sum(refused) AS refused, sum(audited) AS audited, sum(disagreed) AS disagreed, "
        "sum(barred) > 0 FROM ("
        "SELECT worker, games, late, 0, 0, 0, 0, 0 FROM json_to_recordset(('[' || $2 || "
        "']')::json) "
        "    AS played (first integer, games integer, late integer), LATERAL (SELECT worker FROM "
        "    arbiter_data.games WHERE run_id = $1 AND game_number = first LIMIT 1) AS game "
        "    WHERE worker IS NOT NULL "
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
        PARAMS(P_INT(run_id), P_TEXT(buffer_text(&played))), err);
    buffer_free(&played);
    return rows;
}

/* A p for each of the rows, which the caller frees. */
static double *test_workers(const Rows *names, Work *work) {
    size_t name_count = (size_t)rows_count(names), count = 0;
    size_t *row_of = memory_new(work->workers.count, sizeof *row_of); /* From 1; 0 for none. */
    for (size_t row = 0; row < name_count; row++) {
        uint64_t key = mark_key(rows_text(names, (int)row, NAME));
        for (size_t i = 0; i < work->workers.count; i++)
            if (work->workers.groups[i].key == key) row_of[i] = row + 1;
    }
    for (size_t i = 0; i < work->shares.count; i++) {
        size_t row = row_of[work->pairs[i].worker];
        if (!row) continue;
        work->pairs[count] = work->pairs[i];
        work->pairs[count++].worker = row - 1;
    }
    double *p_values = memory_new(name_count, sizeof *p_values);
    suspects_find(work->pairs, count, name_count, p_values);
    free(row_of);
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
        json_pack("{sI ss}", "run_id", (json_int_t)run_id, "worker", rows_text(workers, row, NAME));
    for (int column = GAMES; column < BARRED; column++)
        json_object_set_new(worker, rows_column_name(workers, column),
                            json_integer(rows_integer(workers, row, column)));
    json_object_set_new(worker, "barred", json_boolean(rows_bool(workers, row, BARRED)));
    json_object_set_new(worker, "p_value", p < SUSPECT_P ? json_real(p) : json_null());
    json_object_set_new(worker, "suspect", list_reasons(workers, row, p));
    return worker;
}

json_t *conduct_of_workers(Db *db, int64_t run_id, Error *err) {
    Work work = {0};
    Rows *workers = marks_read(db, run_id, MARK_WORKER, count_games, &work, err)
                        ? load_counts(db, run_id, &work.workers, err)
                        : NULL;
    json_t *list = NULL;
    if (workers) {
        double *p_values = test_workers(workers, &work);
        list = json_array();
        for (int row = 0; row < rows_count(workers); row++)
            json_array_append_new(list, describe(run_id, workers, row, p_values[row]));
        free(p_values);
    }
    rows_free(workers);
    game_groups_clear(&work.workers);
    game_groups_clear(&work.shares);
    free(work.pairs);
    return list;
}
