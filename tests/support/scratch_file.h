/* A file that a test fills and the code under test opens by its path. */
#pragma once

#include <stddef.h>

/* Returns its path. There is one such file: each call replaces what it holds. */
const char *scratch_file(const char *bytes, size_t length);
const char *scratch_text(const char *text);
