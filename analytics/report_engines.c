#include "analytics/report_engines.h"

static const ReportColumn ENGINES[] = {{"player", "Player", SHOW_TEXT},
                                       {"engine_name", "Calls itself", SHOW_TEXT},
                                       {"sha256", "SHA-256", SHOW_HASH},
                                       {"earlier_builds", "Earlier builds", SHOW_COUNT},
                                       {0}};
static const ReportColumn FAULTS[] = {{"player", "Player", SHOW_TEXT},
                                      {"kind", "Fault", SHOW_WORDS},
                                      {"count", "Times", SHOW_COUNT},
                                      {"scored", "Ended the game", SHOW_COUNT},
                                      {0}};

/* Puts the rows of a query, which has the columns of the section, under `key`. NULL if it fails. */
static json_t *list_rows(Db *db, const char *sql, Report *report, const char *key,
                         const ReportColumn *columns, Error *err) {
    Rows *rows = db_query(db, sql, PARAMS(P_INT(report->run.id)), err);
    if (!rows) return NULL;
    json_t *list = json_array();
    for (int row = 0; row < rows_count(rows); row++) {
        json_t *object = json_object();
        for (int i = 0; columns[i].key; i++) {
            json_t *value = rows_is_null(rows, row, i) ? json_null()
                            : columns[i].style == SHOW_COUNT
                                ? json_integer(rows_integer(rows, row, i))
                                : json_string(rows_text(rows, row, i));
            json_object_set_new(object, columns[i].key, value);
        }
        json_array_append_new(list, object);
    }
    rows_free(rows);
    json_object_set_new(report->document, key, list);
    return list;
}

bool report_add_engines(Db *db, int64_t run_id, Report *report, Error *err) {
    json_t *engines =
        list_rows(db,
                  "SELECT name, engine_name, sha256, nullif(cardinality(earlier_sha256), 0) "
                  "FROM arbiter_data.players WHERE run_id = $1 AND sha256 IS NOT NULL "
                  "ORDER BY number",
                  report, "engines", ENGINES, err);
    if (!engines) return false;
    json_t *faults = list_rows(db,
                               "SELECT player, kind, count(*), count(*) FILTER (WHERE scored) "
                               "FROM arbiter.faults WHERE run_id = $1 GROUP BY player, kind "
                               "ORDER BY count(*) DESC, player, kind",
                               report, "faults", FAULTS, err);
    if (!faults) return false;
    if (json_array_size(engines)) report_add_section(report, "Engines", ENGINES, engines);
    if (json_array_size(faults)) {
        report_add_section(report, "Faults", FAULTS, faults);
        report_add_note(report, "Details: arbiter sql 'SELECT * FROM faults WHERE run_id = %lld'",
                        (long long)run_id);
    }
    return true;
}
