/* Gives nodes their types. Every function here accepts a NULL node, for a key that was left out,
 * and then succeeds and leaves the result as it is. Errors name the place, the key and the remedy:
 * `blitz.yaml:7: depth is 0; use 1 or more`. */
#pragma once

#include "jobs/node.h"

#include <stdint.h>

/* A map, or a key with nothing under it, whose keys are all among the NULL-terminated `keys`. */
bool node_check_keys(const Node *node, const char *const *keys, Error *err);
/* The same, for keys that come in two lists. */
bool node_check_keys_of(const Node *node, const char *const *keys, const char *const *more_keys,
                        Error *err);

/* For a key that takes one value or a list of 1 to `most`. The last two give NULL at the end. */
bool node_check_count(const Node *node, int most, Error *err);
const Node *node_first_value(const Node *node);
const Node *node_next_value(const Node *node, const Node *value);

/* Whether it is that one word, in any case. */
bool node_is(const Node *node, const char *word);

/* One value that is not empty. The text belongs to the document. */
bool node_text(const Node *node, const char **text, Error *err);
/* The same, fit to be shown and at most `bytes_max` long. */
bool node_name(const Node *node, size_t bytes_max, const char **name, Error *err);
/* One of the NULL-terminated `names`. */
bool node_choice(const Node *node, const char *const *names, int *index, Error *err);
/* true or false, yes or no, on or off. */
bool node_switch(const Node *node, bool *value, Error *err);
/* A whole number, which may be written 10_000 or 1e4. The bounds lie within ±2^53. */
bool node_integer(const Node *node, int64_t least, int64_t most, int64_t *value, Error *err);
bool node_int(const Node *node, int least, int most, int *value, Error *err);
/* A finite decimal number, rounded to the 15 digits that a stored job keeps. */
bool node_real(const Node *node, double *value, Error *err);
/* As time_parse_duration reads it. */
bool node_duration(const Node *node, int64_t least_ms, int64_t *duration_ms, Error *err);
/* A path as seen from the current folder, with `~/` expanded. The caller frees it. */
bool node_path(const Node *node, char **path, Error *err);

/* Puts the node's place and its key in front of what `err` says. */
void node_add_subject(const Node *node, Error *err);
/* Gives false. The message follows the key: node_fault(node, err, "is empty; ..."). */
#define node_fault(node, err, ...)                                                                 \
    (error_set(err, ERROR_INPUT, __VA_ARGS__), node_add_subject(node, err), error_false())
