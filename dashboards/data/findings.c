#include "dashboards/data/documents.h"

#include "analytics/json_member.h"
#include "dashboards/data/board.h"
#include "dashboards/data/line_walk.h"
#include "dashboards/data/parts.h"
#include "dashboards/data/subject.h"
#include "dashboards/data/words.h"

enum { FINDINGS_SHOWN = 20, FINDINGS_SHOWN_MAX = 200 };

static bool complete(const Rules *rules, json_t *finding, Error *err) {
    const char *root = json_text_or_null(finding, "root");
    json_t *board = root
                        ? data_last_board(rules, root, json_text_or_null(finding, "variation"), err)
                        : json_null();
    json_object_del(finding, "root");
    data_put(finding, "reach_text", words_share(json_number_or_nan(finding, "reach")));
    return data_put(finding, "board", board);
}

static bool complete_all(const Rules *rules, const json_t *findings, Error *err) {
    for (size_t i = 0; i < json_array_size(findings); i++)
        if (!complete(rules, json_array_get(findings, i), err)) return false;
    return true;
}

static json_t *find(const Subject *subject, const FindingsWanted *wanted, Error *err) {
    if (subject->kind->findings)
        return subject->kind->findings(subject->db, subject->run.id, wanted, err);
    return json_pack("{si s[] s[] s[]}", "total", 0, "trees", "kinds", "findings");
}

json_t *part_finding_count(const Subject *subject, Error *err) {
    const Kind *kind = subject->kind;
    int64_t count = 0;
    bool counted =
        !kind->count_findings || kind->count_findings(subject->db, subject->run.id, &count, err);
    return counted ? json_integer(count) : NULL;
}

json_t *data_findings(Db *db, int64_t run_id, const json_t *query, Error *err) {
    static const char *const NAMES[] = {"tree", "kind", "severity", "limit", "offset", NULL};
    static const char *const SEVERITIES[] = {"error", "warning", NULL};
    FindingsWanted wanted = {.tree = query_text(query, "tree"),
                             .kind = query_text(query, "kind"),
                             .severity = query_text(query, "severity"),
                             .limit = FINDINGS_SHOWN};
    Subject subject;
    if (!query_check(query, NAMES, err) ||
        !query_choice(query, "severity", SEVERITIES, &(int){0}, err) ||
        !query_integer(query, "offset", 0, INT32_MAX, &wanted.offset, err) ||
        !query_integer(query, "limit", 1, FINDINGS_SHOWN_MAX, &wanted.limit, err) ||
        !subject_open(db, run_id, &subject, err))
        return NULL;
    json_t *document = find(&subject, &wanted, err);
    json_int_t end = wanted.offset + wanted.limit;
    bool is_complete =
        document && data_put(document, "look", data_look(subject.rules)) &&
        data_put(document, "next",
                 end < json_integer_at(document, "total") ? json_pack("{sI}", "offset", end)
                                                          : json_null()) &&
        complete_all(subject.rules, json_object_get(document, "findings"), err);
    return subject_close(&subject, data_finish(document, is_complete), err);
}
