#include "store/copy_writer.h"

#include <endian.h>
#include <math.h>

static void add_big_endian(Buffer *out, int64_t value, size_t size) {
    uint64_t bytes = htobe64((uint64_t)value << (64 - 8 * size));
    memcpy(buffer_reserve(out, sizeof bytes), &bytes, sizeof bytes);
    out->length += size;
}

void copy_begin(Buffer *out) {
    static const char header[19] = "PGCOPY\n\377\r\n";
    buffer_add(out, header, sizeof header);
}

void copy_row(Buffer *out, int column_count) { add_big_endian(out, column_count, 2); }

void copy_end(Buffer *out) { add_big_endian(out, -1, 2); }

bool copy_send(Db *db, const char *sql, Buffer *data, Error *err) {
    copy_end(data);
    bool sent = db_copy(db, sql, data->data, data->length, err);
    buffer_free(data);
    return sent;
}

void copy_number(Buffer *out, CopyType type, int64_t value) {
    add_big_endian(out, value == COPY_NULL ? -1 : (int64_t)type, 4);
    if (value != COPY_NULL) add_big_endian(out, value, type);
}

void copy_real(Buffer *out, double value) {
    int64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    add_big_endian(out, isfinite(value) ? (int64_t)sizeof bits : -1, 4);
    if (isfinite(value)) add_big_endian(out, bits, sizeof bits);
}

void copy_time(Buffer *out, int64_t unix_us) {
    const int64_t year_2000_us = INT64_C(946684800) * 1000000;
    copy_number(out, COPY_BIGINT, unix_us == COPY_NULL ? COPY_NULL : unix_us - year_2000_us);
}

void copy_bytes(Buffer *out, const void *bytes, size_t length) {
    add_big_endian(out, (int64_t)length, 4);
    buffer_add(out, bytes, length);
}

void copy_text(Buffer *out, const char *text) {
    if (text)
        copy_bytes(out, text, strlen(text));
    else
        add_big_endian(out, -1, 4);
}

void copy_jsonb(Buffer *out, const char *json) {
    enum { FORMAT_VERSION = 1 };
    add_big_endian(out, json ? (int64_t)strlen(json) + 1 : -1, 4);
    if (!json) return;
    buffer_add_char(out, FORMAT_VERSION);
    buffer_add_text(out, json);
}

void copy_array(Buffer *out, CopyType type, const int64_t *values, size_t count) {
    enum { OID_BIGINT = 20, OID_INTEGER = 23 };
    size_t present = 0;
    for (size_t i = 0; i < count; i++) present += values[i] != COPY_NULL;
    if (!present) {
        add_big_endian(out, -1, 4);
        return;
    }
    /* Dimensions, whether there are nulls, the element type, the length and the first index. */
    const int64_t header[] = {1, present < count, type == COPY_BIGINT ? OID_BIGINT : OID_INTEGER,
                              (int64_t)count, 1};
    add_big_endian(out, (int64_t)(4 * (COUNT_OF(header) + count) + type * present), 4);
    for (size_t i = 0; i < COUNT_OF(header); i++) add_big_endian(out, header[i], 4);
    for (size_t i = 0; i < count; i++) copy_number(out, type, values[i]);
}
