/* Arrays of whole numbers as PostgreSQL writes them: `{1,500,503}`. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

/* An empty buffer is an empty array. */
void sql_array_add(Buffer *array, int64_t value);
/* For a parameter; valid until the buffer next changes. */
const char *sql_array_text(Buffer *array);

/* Takes the next element off `*array`, which begins as the whole text. False at the end, and for
 * the "" of a null. */
bool sql_array_next(const char **array, int64_t *value);
