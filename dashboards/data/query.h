/* A document's parameters: a JSON object of strings or integers, as in
 *     json_pack("{ss si}", "player", "dev", "limit", 10)
 * NULL is a query with none, and an empty string counts as left out. Every mistake is bad input. */
#pragma once

#include "base/error.h"

#include <jansson.h>
#include <stdint.h>

enum { QUERY_TEXT_MAX = 8192 };
#define QUERY_NONE ((const char *const[]){NULL})

/* Refuses a parameter that is not among `names`, which is NULL-terminated, and one that is too long
 * or holds a NUL. */
bool query_check(const json_t *query, const char *const *names, Error *err);
/* NULL if it is left out. */
const char *query_text(const json_t *query, const char *name);
/* These leave `*value` alone if it is left out. */
bool query_integer(const json_t *query, const char *name, int64_t least, int64_t most,
                   int64_t *value, Error *err);
/* Its place among `choices`, which is NULL-terminated. */
bool query_choice(const json_t *query, const char *name, const char *const *choices, int *value,
                  Error *err);
