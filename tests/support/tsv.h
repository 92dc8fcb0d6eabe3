/* Reads a table of cases from tests/data: tab separated, with a header line. */
#pragma once

#include <stdbool.h>

typedef struct Tsv Tsv;

/* `path` is below tests/data. Fails the test if the file is missing or has no rows. */
Tsv *tsv_open(const char *path);
void tsv_close(Tsv *tsv);

bool tsv_next(Tsv *tsv);
/* The current row's cell in a column; "" if the row ends before it. */
const char *tsv_cell(const Tsv *tsv, const char *column);
