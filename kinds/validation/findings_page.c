#include "kinds/validation/findings_page.h"

#include "store/db_json.h"

#define SEVERITY "CASE WHEN is_error THEN 'error' ELSE 'warning' END"
#define MATCHING_FINDINGS                                                                          \
    "FROM arbiter_data.findings WHERE run_id = $1 AND ($2::text IS NULL OR tree IN "               \
    "(SELECT number FROM arbiter_data.validated_trees WHERE run_id = $1 AND id = $2)) "            \
    "AND ($3::text IS NULL OR kind = $3) AND ($4::text IS NULL OR " SEVERITY " = $4)"
#define FILTERS(run_id, wanted)                                                                    \
    P_INT(run_id), P_TEXT((wanted)->tree), P_TEXT((wanted)->kind), P_TEXT((wanted)->severity)
/* The report's, and then enough to make it the same for every page. */
#define FINDING_ORDER                                                                              \
    " ORDER BY urgency, loss * reach DESC, loss DESC, reach DESC, findings.tree, line, "           \
    "variation COLLATE \"C\", message COLLATE \"C\""

static json_t *list_page(Db *db, int64_t run_id, const FindingsWanted *wanted, Error *err) {
    return db_query_objects(
        db,
        "SELECT t.id AS tree, " SEVERITY " AS severity, kind, variation, numbered, message, line, "
        "loss, reach, fails, color, (SELECT position FROM arbiter_data.tree_positions AS p "
        "WHERE p.run_id = $1 AND p.tree = t.number AND p.variation = '' ORDER BY p.number LIMIT 1) "
        "AS root "
        "FROM (SELECT * " MATCHING_FINDINGS FINDING_ORDER " OFFSET $5 LIMIT $6) AS findings "
        "JOIN arbiter_data.validated_trees AS t ON t.run_id = $1 AND t.number = "
        "findings.tree" FINDING_ORDER,
        PARAMS(FILTERS(run_id, wanted), P_INT(wanted->offset), P_INT(wanted->limit)), err);
}

json_t *validation_findings(Db *db, int64_t run_id, const FindingsWanted *wanted, Error *err) {
    json_t *found = db_query_object(
        db,
        "SELECT (SELECT count(*) " MATCHING_FINDINGS ") AS total, "
        "ARRAY(SELECT id FROM arbiter_data.validated_trees WHERE run_id = $1 ORDER BY number) AS "
        "trees, "
        "ARRAY(SELECT json_build_object('kind', kind, 'severity', " SEVERITY ", 'count', count(*)) "
        "FROM arbiter_data.findings WHERE run_id = $1 GROUP BY urgency, kind, is_error "
        "ORDER BY urgency) AS kinds",
        PARAMS(FILTERS(run_id, wanted)), err);
    if (!found) return NULL;
    json_t *page = list_page(db, run_id, wanted, err);
    if (json_object_set_new(found, "findings", page) == 0) return found;
    json_decref(found);
    return NULL;
}

bool validation_count_findings(Db *db, int64_t run_id, int64_t *count, Error *err) {
    return db_query_integer(db, "SELECT count(*) FROM arbiter_data.findings WHERE run_id = $1",
                            PARAMS(P_INT(run_id)), count, err);
}
