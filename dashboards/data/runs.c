#include "dashboards/data/documents.h"

#include "analytics/report_text.h"
#include "analytics/snapshot.h"
#include "dashboards/data/parts.h"
#include "dashboards/data/words.h"
#include "kinds/kinds.h"
#include "store/db_json.h"

enum { RUNS_SHOWN = 50, RUNS_SHOWN_MAX = 200 };

static double progress_of(const Run *run) {
    int64_t planned = run->analyses_planned + run->games_planned;
    if (run->state == RUN_FINISHED) return 1;
    return planned ? (double)run_items_stored(run) / (double)planned : 0;
}

static json_t *describe_score(Db *db, const Run *run, Error *err) {
    Buffer text = {0};
    bool scored = kinds_add_score(db, run, &text, err);
    return data_finish(words_take_text(&text), scored);
}

json_t *part_run(Db *db, const Run *run, Error *err) {
    json_t *details = db_query_object(
        db,
        "SELECT tags, " UTC_TIME("created_at") ", " UTC_TIME("started_at") ", " UTC_TIME(
            "finished_at") " FROM arbiter_data.runs WHERE id = $1",
        PARAMS(P_INT(run->id)), err);
    if (!details) return NULL;
    json_t *object = report_describe_run(run);
    json_object_update_new(object, details);
    Buffer extent = {0};
    report_add_extent(&extent, run);
    data_put(object, "progress", json_real(progress_of(run)));
    data_put(object, "progress_text", words_take_text(&extent));
    return data_finish(object, data_put(object, "score", describe_score(db, run, err)));
}

static json_t *describe_runs(Db *db, const Rows *ids, int count, Error *err) {
    json_t *list = json_array();
    bool loaded = true;
    for (int row = 0; loaded && row < count; row++) {
        Run run = {0};
        loaded = run_load(db, rows_integer(ids, row, 0), &run, err) &&
                 json_array_append_new(list, part_run(db, &run, err)) == 0;
        run_clear(&run);
    }
    return data_finish(list, loaded);
}

#define MATCHING_RUNS                                                                              \
    "FROM arbiter.runs WHERE ($1::text IS NULL OR state = $1) AND ($2::text IS NULL OR kind = "    \
    "$2) "

static json_t *list_runs(Db *db, const json_t *query, int64_t before, int64_t limit, Error *err) {
    Param state = P_TEXT(query_text(query, "state")), kind = P_TEXT(query_text(query, "kind"));
    Rows *total = db_query(db, "SELECT count(*) " MATCHING_RUNS, PARAMS(state, kind), err);
    Rows *ids = !total ? NULL
                       : db_query(db,
                                  "SELECT id " MATCHING_RUNS
                                  "AND id < $3::bigint ORDER BY id DESC LIMIT $4",
                                  PARAMS(state, kind, P_INT(before), P_INT(limit + 1)), err);
    json_t *document = NULL;
    if (ids) {
        bool has_more = rows_count(ids) > limit;
        int count = has_more ? (int)limit : rows_count(ids);
        document = json_pack(
            "{sI so}", "total", (json_int_t)rows_integer(total, 0, 0), "next",
            has_more ? json_pack("{sI}", "before", (json_int_t)rows_integer(ids, count - 1, 0))
                     : json_null());
        document =
            data_finish(document, data_put(document, "runs", describe_runs(db, ids, count, err)));
    }
    rows_free(ids);
    rows_free(total);
    return document;
}

json_t *data_runs(Db *db, const json_t *query, Error *err) {
    static const char *const NAMES[] = {"limit", "before", "state", "kind", NULL};
    int64_t limit = RUNS_SHOWN, before = INT64_MAX;
    if (!query_check(query, NAMES, err) ||
        !query_integer(query, "limit", 1, RUNS_SHOWN_MAX, &limit, err) ||
        !query_integer(query, "before", 1, INT32_MAX, &before, err) ||
        !query_choice(query, "state", RUN_STATE_NAMES, &(int){0}, err) || !snapshot_begin(db, err))
        return NULL;
    json_t *document = list_runs(db, query, before, limit, err);
    return data_finish(document, db_end(db, document != NULL, err));
}

json_t *data_runs_from(Db *db, int from, int count, Error *err) {
    int64_t above = 0;
    if (from && !db_query_integer(db,
                                  "SELECT min(id) FROM (SELECT id FROM arbiter_data.runs "
                                  "ORDER BY id DESC LIMIT $1) AS newest",
                                  PARAMS(P_INT(from)), &above, err))
        return NULL;
    json_t *query =
        json_pack("{si so*}", "limit", count, "before", above ? json_integer(above) : NULL);
    json_t *document = data_runs(db, query, err);
    json_decref(query);
    if (document) data_put(document, "from", json_integer(from));
    return document;
}
