#include "store/db_json.h"

#include "store/rows_format.h"

json_t *db_query_objects(Db *db, const char *sql, const Param *params, Error *err) {
    Rows *rows = db_query(db, sql, params, err);
    if (!rows) return NULL;
    JsonKeys *keys = json_keys_new(rows);
    json_t *list = json_array();
    Buffer text = {0};
    for (int row = 0; list && row < rows_count(rows); row++) {
        text.length = 0;
        rows_add_json_object(&text, keys, rows, row);
        if (json_array_append_new(list, json_loadb(text.data, text.length, 0, NULL)) == 0) continue;
        error_set(err, ERROR_FAILED, "the database sent a row that is not JSON");
        json_decref(list);
        list = NULL;
    }
    buffer_free(&text);
    json_keys_free(keys);
    rows_free(rows);
    return list;
}

json_t *db_query_object(Db *db, const char *sql, const Param *params, Error *err) {
    json_t *list = db_query_objects(db, sql, params, err);
    if (!list) return NULL;
    json_t *first = json_array_size(list) ? json_incref(json_array_get(list, 0)) : json_null();
    json_decref(list);
    return first;
}
