#include "dashboards/data/subject.h"

#include "analytics/snapshot.h"
#include "kinds/kinds.h"
#include "store/rows_format.h"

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

json_t *data_select(Db *db, const char *sql, const Param *params, Error *err) {
    Rows *rows = db_query(db, sql, params, err);
    if (!rows) return NULL;
    JsonKeys *keys = json_keys_new(rows);
    Buffer text = {0};
    buffer_add_char(&text, '[');
    for (int row = 0; row < rows_count(rows); row++) {
        if (row) buffer_add_char(&text, ',');
        rows_add_json_object(&text, keys, rows, row);
    }
    buffer_add_char(&text, ']');
    json_t *list = json_loadb(text.data, text.length, 0, NULL);
    if (!list) error_failed(err, "the database sent a row that is not JSON");
    buffer_free(&text);
    json_keys_free(keys);
    rows_free(rows);
    return list;
}

json_t *data_finish(json_t *document, bool is_complete) {
    if (is_complete) return document;
    json_decref(document);
    return NULL;
}

json_t *subject_count(const Subject *subject, const char *sql, Error *err) {
    Rows *rows = db_query(subject->db, sql, PARAMS(P_INT(subject->run.id)), err);
    json_t *count = rows ? json_integer(rows_integer(rows, 0, 0)) : NULL;
    rows_free(rows);
    return count;
}
