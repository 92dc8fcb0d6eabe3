#include "analytics/report_engines.h"

#include "store/db_json.h"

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

/* Puts the rows of a query on the run under `key`. NULL if it fails. */
static json_t *list_rows(Db *db, const char *sql, Report *report, const char *key, Error *err) {
    json_t *list = db_query_objects(db, sql, PARAMS(P_INT(report->run.id)), err);
    return json_object_set_new(report->document, key, list) == 0 ? list : NULL;
}

bool report_add_engines(Db *db, int64_t run_id, Report *report, Error *err) {
    json_t *engines =
        list_rows(db,
                  "SELECT name AS player, engine_name, sha256, "
                  "nullif(cardinality(earlier_sha256), 0) AS earlier_builds "
                  "FROM arbiter_data.players WHERE run_id = $1 AND sha256 IS NOT NULL "
                  "ORDER BY number",
                  report, "engines", err);
    if (!engines) return false;
    json_t *faults =
        list_rows(db,
                  "SELECT player, kind, count(*), count(*) FILTER (WHERE scored) AS scored "
                  "FROM arbiter.faults WHERE run_id = $1 GROUP BY player, kind "
                  "ORDER BY count(*) DESC, player, kind",
                  report, "faults", err);
    if (!faults) return false;
    if (json_array_size(engines)) report_add_section(report, "Engines", ENGINES, engines);
    if (json_array_size(faults)) {
        report_add_section(report, "Faults", FAULTS, faults);
        report_add_note(report, "Details: arbiter sql 'SELECT * FROM faults WHERE run_id = %lld'",
                        (long long)run_id);
    }
    return true;
}
