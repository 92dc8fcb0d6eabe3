/* Writes the data of a `COPY ... FROM STDIN (FORMAT binary)`. */
#pragma once

#include "base/buffer.h"
#include "store/db.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { COPY_BOOLEAN = 1, COPY_SMALLINT = 2, COPY_INTEGER = 4, COPY_BIGINT = 8 } CopyType;

#define COPY_NULL INT64_MIN

void copy_begin(Buffer *out);
void copy_row(Buffer *out, int column_count);
void copy_end(Buffer *out);
/* Ends the data, sends it to the COPY in `sql` and frees it. */
bool copy_send(Db *db, const char *sql, Buffer *data, Error *err);

void copy_number(Buffer *out, CopyType type, int64_t value); /* Or COPY_NULL. */
void copy_real(Buffer *out, double value);                   /* Null unless finite. */
void copy_time(Buffer *out, int64_t unix_us);                /* Or COPY_NULL. */
void copy_bytes(Buffer *out, const void *bytes, size_t length);
void copy_text(Buffer *out, const char *text);  /* Valid UTF-8. NULL is written as null. */
void copy_jsonb(Buffer *out, const char *json); /* Likewise. */
/* Of integers or bigints, some perhaps COPY_NULL. If all are, the array itself is null. */
void copy_array(Buffer *out, CopyType type, const int64_t *values, size_t count);
