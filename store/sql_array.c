#include "store/sql_array.h"

#include <inttypes.h>
#include <stdlib.h>

void sql_array_add(Buffer *array, int64_t value) {
    char before = array->length ? ',' : '{';
    if (array->length) array->length--; /* Its closing brace. */
    buffer_add_format(array, "%c%" PRId64 "}", before, value);
}

const char *sql_array_text(Buffer *array) { return array->length ? buffer_text(array) : "{}"; }

bool sql_array_next(const char **array, int64_t *value) {
    if (**array != '{' && **array != ',') return false;
    char *end = NULL;
    int64_t element = strtoll(*array + 1, &end, 10);
    if (end == *array + 1) return false;
    *value = element;
    *array = end;
    return true;
}
