/* Rows as CSV, JSON or a table, each value by its column's type. */
#pragma once

#include "base/table.h"
#include "store/db.h"

/* Each adds one line, ended by a line feed. A null is an empty cell. */
void rows_add_csv_header(Buffer *out, const Rows *rows);
void rows_add_csv_line(Buffer *out, const Rows *rows, int row);

/* The keys of a statement's objects: its columns' names, with _2, _3... after any that repeats. */
typedef struct JsonKeys JsonKeys;
JsonKeys *json_keys_new(const Rows *rows);
void json_keys_free(JsonKeys *keys); /* Accepts NULL. */

/* On one line, without a line end. Numbers keep all their digits; NaN and infinities are null;
 * json and jsonb are embedded; arrays of built-in types are arrays; the rest are strings. */
void rows_add_json_object(Buffer *out, const JsonKeys *keys, const Rows *rows, int row);

/* An empty table with the columns of `rows`, numbers aligned to the right. */
Table *rows_new_table(const Rows *rows);
void rows_add_to_table(Table *table, const Rows *rows, int row);
