#include "store/db_private.h"

#include <math.h>
#include <stdlib.h>

void rows_free(Rows *rows) { PQclear(rows_result(rows)); }
int rows_count(const Rows *rows) { return PQntuples(rows_result(rows)); }
int rows_column_count(const Rows *rows) { return PQnfields(rows_result(rows)); }
const char *rows_command(const Rows *rows) { return PQcmdStatus(rows_result(rows)); }

const char *rows_column_name(const Rows *rows, int column) {
    return PQfname(rows_result(rows), column);
}

unsigned rows_column_type(const Rows *rows, int column) {
    return PQftype(rows_result(rows), column);
}

bool rows_is_null(const Rows *rows, int row, int column) {
    return PQgetisnull(rows_result(rows), row, column);
}

const char *rows_text(const Rows *rows, int row, int column) {
    const char *text = PQgetvalue(rows_result(rows), row, column);
    REQUIRE(text);
    return text;
}

size_t rows_length(const Rows *rows, int row, int column) {
    return (size_t)PQgetlength(rows_result(rows), row, column);
}

int64_t rows_integer(const Rows *rows, int row, int column) {
    return strtoll(rows_text(rows, row, column), NULL, 10);
}

double rows_real(const Rows *rows, int row, int column) {
    return rows_is_null(rows, row, column) ? NAN : strtod(rows_text(rows, row, column), NULL);
}

bool rows_bool(const Rows *rows, int row, int column) {
    return *rows_text(rows, row, column) == 't';
}
