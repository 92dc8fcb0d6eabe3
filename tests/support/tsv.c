#include "tests/support/tsv.h"

#include "base/memory.h"
#include "base/text.h"
#include "tests/support/test.h"

#include <stdio.h>

enum { COLUMNS_MAX = 32 };

typedef struct {
    char *line;
    size_t capacity;
    const char *cells[COLUMNS_MAX + 1];
} Row;

struct Tsv {
    FILE *file;
    Row header;
    Row row;
    int row_count;
};

static bool read_row(FILE *file, Row *row) {
    if (getline(&row->line, &row->capacity, file) < 0) return false;
    memset(row->cells, 0, sizeof row->cells);
    char *rest = row->line;
    rest[strcspn(rest, "\r\n")] = '\0';
    for (int i = 0; rest && i < COLUMNS_MAX; i++) row->cells[i] = strsep(&rest, "\t");
    return true;
}

Tsv *tsv_open(const char *path) {
    Tsv *tsv = memory_new(1, sizeof *tsv);
    char *full = memory_format("%s/%s", TEST_DATA, path);
    tsv->file = fopen(full, "r");
    free(full);
    assert_true(tsv->file && read_row(tsv->file, &tsv->header));
    return tsv;
}

void tsv_close(Tsv *tsv) {
    assert_true(tsv->row_count > 0);
    fclose(tsv->file);
    free(tsv->header.line);
    free(tsv->row.line);
    free(tsv);
}

bool tsv_next(Tsv *tsv) {
    if (!read_row(tsv->file, &tsv->row)) return false;
    tsv->row_count++;
    return true;
}

const char *tsv_cell(const Tsv *tsv, const char *column) {
    int index = text_index(column, tsv->header.cells);
    REQUIRE(index >= 0);
    return tsv->row.cells[index] ? tsv->row.cells[index] : "";
}
