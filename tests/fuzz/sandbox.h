/* A folder under $TMPDIR for the parsers that take a path. It is removed when the program exits. */
#pragma once

#include <stddef.h>

/* Makes the file, or replaces what it holds. Its path lasts until the next call. */
const char *sandbox_write(const char *name, const char *bytes, size_t length);
