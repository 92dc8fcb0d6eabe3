#include "kinds/validation/report.h"

#include "analytics/figure.h"
#include "analytics/json_member.h"
#include "analytics/report.h"
#include "analytics/report_engines.h"
#include "engine/trees/finding.h"
#include "store/db_json.h"

/* The text lists so many of each kind. A lesser warning that comes more often is only counted. */
enum { SHOWN_MAX = 20 };
/* And the document so many, since it is held in memory. The view has all. */
enum { LISTED_MAX = 20000 };
#define LISTED_MAX_TEXT "20000"

static const ReportColumn TREES[] = {{"tree", "Tree", SHOW_TEXT},
                                     {"color", "Learner", SHOW_TEXT},
                                     {"positions", "Positions", SHOW_COUNT},
                                     {"leaves", "Leaves", SHOW_COUNT},
                                     {"errors", "Errors", SHOW_COUNT},
                                     {"warnings", "Warnings", SHOW_COUNT},
                                     {"playout_score", "Play-out score", SHOW_SHARE},
                                     {0}};
static const ReportColumn KINDS_FOUND[] = {{"kind", "Kind", SHOW_TEXT},
                                           {"severity", "Severity", SHOW_TEXT},
                                           {"count", "Count", SHOW_COUNT},
                                           {0}};
static const ReportColumn FLAWS[] = {{"tree", "Tree", SHOW_TEXT},
                                     {"line", "Line", SHOW_COUNT},
                                     {"kind", "Kind", SHOW_TEXT},
                                     {"numbered", "Variation", SHOW_TEXT},
                                     {"message", "What is wrong", SHOW_TEXT},
                                     {0}};
static const ReportColumn WEAKNESSES[] = {{"tree", "Tree", SHOW_TEXT},
                                          {"reach", "Reached", SHOW_SHARE},
                                          {"message", "What is wrong", SHOW_TEXT},
                                          {"numbered", "Variation", SHOW_TEXT},
                                          {0}};

/* A section of findings. */
typedef struct {
    const char *key;
    const char *title;
    FindingKind first, last;
    const ReportColumn *columns;
    bool folds;
} Group;

static const Group GROUPS[] = {
    {"errors", "Errors", 0, FINDING_BLUNDER - 1, FLAWS, false},
    {"blunders", "Blunders, the costliest first", FINDING_BLUNDER, FINDING_BLUNDER, WEAKNESSES,
     false},
    {"uncovered_replies", "Uncovered replies", FINDING_UNCOVERED_REPLY, FINDING_UNCOVERED_REPLY,
     WEAKNESSES, false},
    {"lopsided_leaves", "Lopsided leaves", FINDING_LOPSIDED_LEAF, FINDING_LOPSIDED_LEAF, WEAKNESSES,
     false},
    {"other_warnings", "Other warnings", FINDING_LOPSIDED_LEAF + 1, FINDING_KIND_COUNT - 1, FLAWS,
     true},
};

static bool add_list(Db *db, int64_t run_id, const char *sql, json_t *parent, const char *key,
                     Error *err) {
    return json_object_set_new(parent, key,
                               db_query_objects(db, sql, PARAMS(P_INT(run_id)), err)) == 0;
}

/* Of a row of runs: it was to fail on what scores show, and its analyst gave not one. */
#define JUDGED_NOTHING                                                                             \
    "(state = 'finished' AND job::jsonb -> 'fail_on' ?| '{blunder,uncovered_reply}' AND "          \
    "(SELECT bool_and(score IS NULL AND mate IS NULL) FROM arbiter_data.analyses "                 \
    "WHERE run_id = $1 AND result = 0))"

static json_t *load_summary(Db *db, int64_t run_id, Error *err) {
    return db_query_object(
        db,
        "SELECT (job -> 'counts' ->> 'positions')::bigint AS positions, "
        "(job -> 'counts' ->> 'leaves')::bigint AS leaves, "
        "job -> 'analyst' ->> 'name' AS analyst, analyzed, unscored, errors, warnings, "
        "CASE WHEN failing > 0 OR " JUDGED_NOTHING " THEN false "
        "WHEN state = 'finished' THEN true END AS passed "
        "FROM arbiter_data.runs, (SELECT count(*) AS analyzed, count(*) FILTER (WHERE "
        "    result = 0 AND score IS NULL AND mate IS NULL) AS unscored "
        "    FROM arbiter_data.analyses WHERE run_id = $1) AS a, "
        "(SELECT count(*) FILTER (WHERE is_error) AS errors, count(*) FILTER (WHERE NOT "
        "    is_error) AS warnings, count(*) FILTER (WHERE fails) AS failing "
        "    FROM arbiter_data.findings WHERE run_id = $1) AS f WHERE id = $1",
        PARAMS(P_INT(run_id)), err);
}

static bool load_lists(Db *db, int64_t run_id, json_t *section, Error *err) {
    return add_list(db, run_id,

                    "SELECT id AS tree, origin AS file, color, positions, leaves, "
                    "coalesce(errors, 0) AS errors, coalesce(warnings, 0) AS warnings, "
                    "playout_score FROM arbiter_data.validated_trees AS t "
                    "LEFT JOIN (SELECT tree AS number, count(*) FILTER (WHERE is_error) AS "
                    "    errors, count(*) FILTER (WHERE NOT is_error) AS warnings FROM "
                    "    arbiter_data.findings WHERE run_id = $1 GROUP BY 1) AS f USING (number) "
                    "LEFT JOIN (SELECT tree AS id, avg(playout_score) AS playout_score FROM "
                    "    arbiter.tree_positions WHERE run_id = $1 AND playouts > 0 GROUP BY 1) "
                    "    AS p USING (id) WHERE run_id = $1 ORDER BY number",
                    section, "trees", err) &&
           add_list(db, run_id,
                    "SELECT kind, CASE WHEN is_error THEN 'error' ELSE 'warning' END AS "
                    "severity, count(*), fails FROM arbiter_data.findings WHERE run_id = $1 "
                    "GROUP BY urgency, kind, is_error, fails ORDER BY urgency",
                    section, "kinds", err) &&
           add_list(db, run_id,
                    "SELECT t.id AS tree, CASE WHEN is_error THEN 'error' ELSE 'warning' END AS "
                    "severity, kind, variation, numbered, message, line, loss, reach "
                    "FROM (SELECT *, row_number() OVER (PARTITION BY urgency ORDER BY "
                    "    loss * reach DESC, loss DESC, reach DESC, tree, line, variation "
                    "COLLATE \"C\") "
                    "    AS rank FROM arbiter_data.findings WHERE run_id = $1) AS f "
                    "JOIN arbiter_data.validated_trees AS t ON (t.run_id, t.number) = "
                    "(f.run_id, f.tree) "
                    "WHERE rank <= " LISTED_MAX_TEXT " ORDER BY urgency, rank",
                    section, "findings", err);
}

static bool is_in(const Group *group, const json_t *kind) {
    for (FindingKind each = group->first; each <= group->last; each++)
        if (strcmp(FINDING_NAMES[each], json_text_or_null(kind, "kind")) == 0) return true;
    return false;
}

/* `findings` has each of `kinds` in turn. */
static void add_group(Report *report, json_t *section, const Group *group) {
    const json_t *kinds = json_object_get(section, "kinds");
    const json_t *findings = json_object_get(section, "findings");
    json_t *shown = json_array();
    json_object_set_new(json_object_get(section, "fix_first"), group->key, shown);
    size_t start = 0, total = 0;
    for (size_t i = 0; i < json_array_size(kinds); i++) {
        size_t count = (size_t)json_integer_at(json_array_get(kinds, i), "count");
        if (is_in(group, json_array_get(kinds, i))) {
            size_t listed = count <= SHOWN_MAX ? count : group->folds ? 0 : SHOWN_MAX;
            for (size_t n = 0; n < listed; n++)
                json_array_append(shown, json_array_get(findings, start + n));
            total += count;
        }
        start += count < LISTED_MAX ? count : LISTED_MAX;
    }
    if (!json_array_size(shown)) return;
    report_add_section(report, group->title, group->columns, shown);
    if (total > json_array_size(shown))
        report_add_note(report, "... and %zu more", total - json_array_size(shown));
}

static void add_caveats(Report *report, const json_t *section) {
    if (report->run.state != RUN_FINISHED)
        report_add_note(report, "The findings from analyses and play-outs come when it finishes.");
    if (json_is_null(json_object_get(section, "analyst")))
        report_add_note(report, "The job has no analyst, so blunders were not looked for.");
    if (json_integer_at(section, "unscored"))
        report_add_note(report,
                        "The analyst gave no score in %lld positions, whose moves were not judged.",
                        (long long)json_integer_at(section, "unscored"));
}

bool validation_report(Db *db, int64_t run_id, Report *report, Error *err) {
    json_t *section = load_summary(db, run_id, err);
    if (!section) return false;
    json_object_set_new(report->document, "validation", section);
    if (!load_lists(db, run_id, section, err)) return false;
    report->needs_no_games = true;
    report_add_section(report, "Trees", TREES, json_object_get(section, "trees"));
    add_caveats(report, section);
    const json_t *kinds = json_object_get(section, "kinds");
    if (json_array_size(kinds)) {
        report_add_section(report, "Findings", KINDS_FOUND, kinds);
        report_add_note(report,
                        "All of them: arbiter sql 'SELECT * FROM findings WHERE run_id = %lld'",
                        (long long)run_id);
    } else if (report->run.state == RUN_FINISHED) {
        report_add_note(report, "No findings.");
    }
    json_object_set_new(section, "fix_first", json_object());
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++) add_group(report, section, &GROUPS[i]);
    return report_add_engines(db, run_id, report, err);
}

bool validation_score(Db *db, int64_t run_id, Buffer *out, Error *err) {
    Rows *rows = db_query(db,
                          "SELECT errors, warnings, state = 'finished' FROM arbiter_data.runs "
                          "JOIN arbiter_data.validations ON run_id = id WHERE id = $1",
                          PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    if (rows_count(rows)) {
        figure_add_counted(out, rows_integer(rows, 0, 0), "error");
        buffer_add_text(out, ", ");
        figure_add_counted(out, rows_integer(rows, 0, 1), "warning");
        if (!rows_bool(rows, 0, 2)) buffer_add_text(out, " so far");
    }
    rows_free(rows);
    return true;
}

bool validation_verdict(Db *db, int64_t run_id, Error *err) {
    Rows *rows =
        db_query(db,
                 "SELECT coalesce(string_agg(count || ' ' || kind, ', ' ORDER BY urgency), "
                 "(SELECT 'the analyst scored no position; use one that gives scores' "
                 "FROM arbiter_data.runs WHERE id = $1 AND " JUDGED_NOTHING ")) FROM "
                 "(SELECT urgency, kind, count(*) FROM arbiter_data.findings "
                 "WHERE run_id = $1 AND fails GROUP BY 1, 2) AS failing",
                 PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    bool passed =
        rows_is_null(rows, 0, 0) || error_failed(err, "the trees of run %lld fail validation: %s",
                                                 (long long)run_id, rows_text(rows, 0, 0));
    rows_free(rows);
    return passed;
}
