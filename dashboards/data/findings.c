#include "dashboards/data/documents.h"

#include "analytics/json_figure.h"
#include "dashboards/data/board.h"
#include "dashboards/data/subject.h"
#include "dashboards/data/words.h"

enum { FINDINGS_SHOWN = 20, FINDINGS_SHOWN_MAX = 200 };

#define SEVERITY "CASE WHEN is_error THEN 'error' ELSE 'warning' END"
#define MATCHING_FINDINGS                                                                          \
    "FROM arbiter_data.findings WHERE run_id = $1 AND ($2::text IS NULL OR tree IN "               \
    "(SELECT number FROM arbiter_data.validated_trees WHERE run_id = $1 AND id = $2)) "            \
    "AND ($3::text IS NULL OR kind = $3) AND ($4::text IS NULL OR " SEVERITY " = $4)"
#define FILTERS(subject, query)                                                                    \
    P_INT((subject)->run.id), P_TEXT(query_text(query, "tree")),                                   \
        P_TEXT(query_text(query, "kind")), P_TEXT(query_text(query, "severity"))
/* The report's, and then enough to make it the same for every page. */
#define FINDING_ORDER                                                                              \
    " ORDER BY urgency, loss * reach DESC, loss DESC, reach DESC, findings.tree, line, "           \
    "variation COLLATE \"C\", message COLLATE \"C\""

static bool complete(const Rules *rules, json_t *finding, Error *err) {
    const char *root = data_text_at(finding, "root");
    json_t *board =
        root ? data_last_board(rules, root, data_text_at(finding, "variation"), err) : json_null();
    json_object_del(finding, "root");
    data_put(finding, "reach_text", words_share(words_number_at(finding, "reach")));
    return data_put(finding, "board", board);
}

static json_t *list_page(const Subject *subject, const json_t *query, int64_t offset, int64_t limit,
                         Error *err) {
    json_t *findings = data_select(
        subject->db,
        "SELECT t.id AS tree, " SEVERITY " AS severity, kind, variation, numbered, message, line, "
        "loss, reach, fails, color, (SELECT position FROM arbiter_data.tree_positions AS p "
        "WHERE p.run_id = $1 AND p.tree = t.number AND p.variation = '' ORDER BY p.number LIMIT 1) "
        "AS root "
        "FROM (SELECT * " MATCHING_FINDINGS FINDING_ORDER " OFFSET $5 LIMIT $6) AS findings "
        "JOIN arbiter_data.validated_trees AS t ON t.run_id = $1 AND t.number = "
        "findings.tree" FINDING_ORDER,
        PARAMS(FILTERS(subject, query), P_INT(offset), P_INT(limit)), err);
    bool is_complete = true;
    for (size_t i = 0; is_complete && i < json_array_size(findings); i++)
        is_complete = complete(subject->rules, json_array_get(findings, i), err);
    return data_finish(findings, is_complete);
}

static json_t *summarise(const Subject *subject, const json_t *query, Error *err) {
    json_t *rows = data_select(
        subject->db,
        "SELECT (SELECT count(*) " MATCHING_FINDINGS ") AS total, "
        "ARRAY(SELECT id FROM arbiter_data.validated_trees WHERE run_id = $1 ORDER BY number) AS "
        "trees, "
        "ARRAY(SELECT json_build_object('kind', kind, 'severity', " SEVERITY ", 'count', count(*)) "
        "FROM arbiter_data.findings WHERE run_id = $1 GROUP BY urgency, kind, is_error "
        "ORDER BY urgency) AS kinds",
        PARAMS(FILTERS(subject, query)), err);
    json_t *summary = json_incref(json_array_get(rows, 0));
    json_decref(rows);
    return summary;
}

json_t *data_findings(Db *db, int64_t run_id, const json_t *query, Error *err) {
    static const char *const NAMES[] = {"tree", "kind", "severity", "limit", "offset", NULL};
    static const char *const SEVERITIES[] = {"error", "warning", NULL};
    int64_t offset = 0, limit = FINDINGS_SHOWN;
    Subject subject;
    if (!query_check(query, NAMES, err) ||
        !query_choice(query, "severity", SEVERITIES, &(int){0}, err) ||
        !query_integer(query, "offset", 0, INT32_MAX, &offset, err) ||
        !query_integer(query, "limit", 1, FINDINGS_SHOWN_MAX, &limit, err) ||
        !subject_open(db, run_id, &subject, err))
        return NULL;
    json_t *document = summarise(&subject, query, err);
    json_int_t end = offset + limit;
    bool is_complete =
        document && data_put(document, "look", data_look(subject.rules)) &&
        data_put(document, "next",
                 end < json_count_at(document, "total") ? json_pack("{sI}", "offset", end)
                                                        : json_null()) &&
        data_put(document, "findings", list_page(&subject, query, offset, limit, err));
    return subject_close(&subject, data_finish(document, is_complete), err);
}
