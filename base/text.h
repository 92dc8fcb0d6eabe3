/* Checks on text that comes from outside, and safe ways to show it. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdbool.h>
#include <stdint.h>

/* How many leading bytes are well-formed UTF-8 without a NUL, which is what PostgreSQL accepts. */
size_t text_valid_length(const char *text, size_t length);
static inline bool text_is_valid(const char *text, size_t length) {
    return text_valid_length(text, length) == length;
}
/* The same for a string, of which `most` bytes at most are wanted: no character is cut in two. */
size_t text_fitting_length(const char *text, size_t most);
/* Valid, and free of control characters: fit to be a name. */
bool text_is_printable(const char *text, size_t length);

/* Adds `text` with control characters and broken UTF-8 spelled as \xNN, so that a terminal shows
 * it and obeys none of it. */
void text_add_printable(Buffer *out, const char *text, size_t length);
char *text_printable(const char *text); /* The same as a copy, for the caller to free. */
/* Adds valid UTF-8 as a JSON string, with its quotes. */
void text_add_json(Buffer *out, const char *text);

/* The ending of a noun that follows the count. */
static inline const char *text_plural(int64_t count) { return count == 1 ? "" : "s"; }

/* A whole decimal number, with an optional sign and nothing else. */
bool text_to_integer(const char *text, int64_t *value);
/* A finite decimal number and nothing else. */
bool text_to_real(const char *text, double *value);

/* Whether the `length` bytes are `word`, in any case. */
bool text_spells(const char *text, size_t length, const char *word);
/* The index of `text` among NULL-terminated `names`, or -1. */
int text_index(const char *text, const char *const *names);
/* Adds the remedy for an unknown word: `did you mean "nodes"?` when one of the NULL-terminated
 * `names` is close, else `use a, b or c`. */
void text_add_suggestion(Buffer *out, const char *word, const char *const *names);
/* Ends what `err` says with "; " and that remedy. Gives false. */
#define error_suggest(err, word, names) (error_add_suggestion(err, word, names), error_false())
void error_add_suggestion(Error *err, const char *word, const char *const *names);
