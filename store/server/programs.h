/* Finds PostgreSQL's programs, which most systems keep off the PATH. */
#pragma once

#include "base/error.h"

/* The folder that holds `postgres` and `initdb` of a major version or, for 0, of the newest that
 * will do. The caller frees it. */
char *programs_find_server(int major, Error *err);

/* The path of a client such as `psql`, for the caller to free. */
char *programs_find_client(const char *name, Error *err);
/* As that, for a client of a server's major version or, failing that, of the next newer. */
char *programs_find_matching(const char *name, int major, Error *err);
