#include "store/rows_format.h"

#include "base/csv.h"
#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>

typedef enum { VALUE_TEXT, VALUE_NUMBER, VALUE_BOOL, VALUE_JSON } ValueKind;

typedef struct {
    ValueKind kind;
    bool is_array;
} ValueType;

/* PostgreSQL never changes the OIDs of its built-in types, and reports a domain as its base. */
static const struct {
    unsigned oid, array_oid;
    ValueKind kind;
} TYPES[] = {
    {25, 1009, VALUE_TEXT},     /* text */
    {23, 1007, VALUE_NUMBER},   /* integer */
    {20, 1016, VALUE_NUMBER},   /* bigint */
    {21, 1005, VALUE_NUMBER},   /* smallint */
    {701, 1022, VALUE_NUMBER},  /* double precision */
    {700, 1021, VALUE_NUMBER},  /* real */
    {1700, 1231, VALUE_NUMBER}, /* numeric */
    {26, 1028, VALUE_NUMBER},   /* oid */
    {16, 1000, VALUE_BOOL},     /* boolean */
    {114, 199, VALUE_JSON},     /* json */
    {3802, 3807, VALUE_JSON},   /* jsonb */
    {17, 1001, VALUE_TEXT},     /* bytea */
    {18, 1002, VALUE_TEXT},     /* "char" */
    {19, 1003, VALUE_TEXT},     /* name */
    {1042, 1014, VALUE_TEXT},   /* character */
    {1043, 1015, VALUE_TEXT},   /* character varying */
    {1082, 1182, VALUE_TEXT},   /* date */
    {1083, 1183, VALUE_TEXT},   /* time */
    {1114, 1115, VALUE_TEXT},   /* timestamp */
    {1184, 1185, VALUE_TEXT},   /* timestamp with time zone */
    {1186, 1187, VALUE_TEXT},   /* interval */
    {2249, 2287, VALUE_TEXT},   /* record */
    {2950, 2951, VALUE_TEXT},   /* uuid */
};

static ValueType column_type(const Rows *rows, int column) {
    unsigned oid = rows_column_type(rows, column);
    for (size_t i = 0; i < COUNT_OF(TYPES); i++)
        if (oid == TYPES[i].oid || oid == TYPES[i].array_oid)
            return (ValueType){TYPES[i].kind, oid == TYPES[i].array_oid};
    return (ValueType){VALUE_TEXT, false};
}

static bool holds_numbers(const Rows *rows, int column) {
    ValueType type = column_type(rows, column);
    return type.kind == VALUE_NUMBER && !type.is_array;
}

static bool is_finite(const char *number) { return isdigit((unsigned char)number[*number == '-']); }

void rows_add_csv_header(Buffer *out, const Rows *rows) {
    for (int column = 0; column < rows_column_count(rows); column++) {
        if (column) buffer_add_char(out, ',');
        csv_add_text(out, rows_column_name(rows, column));
    }
    buffer_add_char(out, '\n');
}

void rows_add_csv_line(Buffer *out, const Rows *rows, int row) {
    for (int column = 0; column < rows_column_count(rows); column++) {
        if (column) buffer_add_char(out, ',');
        const char *text = rows_text(rows, row, column);
        if (holds_numbers(rows, column) && is_finite(text))
            buffer_add_text(out, text);
        else if (!rows_is_null(rows, row, column))
            csv_add_text(out, text);
    }
    buffer_add_char(out, '\n');
}

/* Not through jansson, which would round numeric and bigint values and allocate for each. */
static void add_json_scalar(Buffer *out, ValueKind kind, const char *text) {
    switch (kind) {
    case VALUE_TEXT: text_add_json(out, text); break;
    case VALUE_BOOL: buffer_add_text(out, *text == 't' ? "true" : "false"); break;
    case VALUE_NUMBER: buffer_add_text(out, is_finite(text) ? text : "null"); break;
    case VALUE_JSON:
        /* A raw control character can only be white space between tokens. */
        for (; *text; text++)
            if ((unsigned char)*text >= ' ') buffer_add_char(out, *text);
        break;
    }
}

/* Reads the array element at `text` into `element`, and returns what follows it. */
static const char *read_element(const char *text, Buffer *element) {
    element->length = 0;
    if (*text != '"') {
        size_t length = strcspn(text, ",}");
        buffer_add(element, text, length);
        return text + length;
    }
    for (text++; *text && *text != '"'; text++) {
        if (*text == '\\' && text[1]) text++;
        buffer_add_char(element, *text);
    }
    return text + (*text == '"');
}

/* From `{{1,NULL},{3,4}}`, which has its bounds in front if they do not start at 1. */
static void add_json_array(Buffer *out, ValueKind kind, const char *text) {
    Buffer element = {0};
    for (text += strcspn(text, "{"); *text;) {
        if (strchr("{,}", *text)) {
            buffer_add_text(out, *text == '{' ? "[" : *text == '}' ? "]" : ",");
            text++;
            continue;
        }
        bool quoted = *text == '"';
        text = read_element(text, &element);
        if (!quoted && strcmp(buffer_text(&element), "NULL") == 0)
            buffer_add_text(out, "null");
        else
            add_json_scalar(out, kind, buffer_text(&element));
    }
    buffer_free(&element);
}

struct JsonKeys {
    int count;
    char *names[];
};

static bool has_key(const JsonKeys *keys, const char *name) {
    for (int i = 0; i < keys->count; i++)
        if (strcmp(keys->names[i], name) == 0) return true;
    return false;
}

JsonKeys *json_keys_new(const Rows *rows) {
    int count = rows_column_count(rows);
    JsonKeys *keys = memory_new(1, sizeof *keys + (size_t)count * sizeof *keys->names);
    for (int column = 0; column < count; column++) {
        const char *name = rows_column_name(rows, column);
        int repeat = 1;
        for (int earlier = 0; earlier < column; earlier++)
            repeat += strcmp(rows_column_name(rows, earlier), name) == 0;
        char *key = repeat == 1 ? memory_text(name) : memory_format("%s_%d", name, repeat);
        while (has_key(keys, key)) {
            free(key);
            key = memory_format("%s_%d", name, ++repeat);
        }
        keys->names[keys->count++] = key;
    }
    return keys;
}

void json_keys_free(JsonKeys *keys) {
    if (!keys) return;
    for (int i = 0; i < keys->count; i++) free(keys->names[i]);
    free(keys);
}

void rows_add_json_object(Buffer *out, const JsonKeys *keys, const Rows *rows, int row) {
    buffer_add_char(out, '{');
    for (int column = 0; column < keys->count; column++) {
        if (column) buffer_add_char(out, ',');
        text_add_json(out, keys->names[column]);
        buffer_add_char(out, ':');
        ValueType type = column_type(rows, column);
        if (rows_is_null(rows, row, column))
            buffer_add_text(out, "null");
        else if (type.is_array)
            add_json_array(out, type.kind, rows_text(rows, row, column));
        else
            add_json_scalar(out, type.kind, rows_text(rows, row, column));
    }
    buffer_add_char(out, '}');
}

Table *rows_new_table(const Rows *rows) {
    Table *table = table_new();
    for (int column = 0; column < rows_column_count(rows); column++)
        table_add_column(table, rows_column_name(rows, column),
                         holds_numbers(rows, column) ? ALIGN_RIGHT : ALIGN_LEFT);
    return table;
}

void rows_add_to_table(Table *table, const Rows *rows, int row) {
    for (int column = 0; column < rows_column_count(rows); column++)
        table_add_cell(table, rows_text(rows, row, column));
}
