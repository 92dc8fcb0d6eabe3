#include "dashboards/data/subject.h"

#include "analytics/snapshot.h"
#include "kinds/kinds.h"

bool subject_open(Db *db, int64_t run_id, Subject *subject, Error *err) {
    *subject = (Subject){.db = db};
    if (!snapshot_begin(db, err)) return false;
    if (run_load(db, run_id, &subject->run, err))
        subject->kind = kinds_find(subject->run.kind, err);
    if (subject->kind) subject->rules = rules_find(subject->run.game, err);
    if (!subject->rules) subject_close(subject, NULL, err);
    return subject->rules != NULL;
}

json_t *subject_close(Subject *subject, json_t *document, Error *err) {
    run_clear(&subject->run);
    return data_finish(document, db_end(subject->db, document != NULL, err));
}

json_t *data_finish(json_t *document, bool is_complete) {
    if (is_complete) return document;
    json_decref(document);
    return NULL;
}

json_t *subject_count(const Subject *subject, const char *sql, Error *err) {
    int64_t count = 0;
    return db_query_integer(subject->db, sql, PARAMS(P_INT(subject->run.id)), &count, err)
               ? json_integer(count)
               : NULL;
}
