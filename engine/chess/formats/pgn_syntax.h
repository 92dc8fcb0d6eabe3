/* The small pieces of PGN, each recognised at the start of a NUL-terminated text. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

typedef struct {
    const char *name;
    size_t name_length;
    const char *value; /* With its escapes. */
    size_t value_length;
    const char *end; /* Past the closing bracket. */
} PgnTagText;

static inline const char *pgn_skip_spaces(const char *text) {
    while (*text == ' ' || *text == '\t' || *text == '\f' || *text == '\v') text++;
    return text;
}

/* Whether a whole tag is there. Quotes that their writer forgot to escape are let through. */
bool pgn_scan_tag(const char *text, PgnTagText *tag);
void pgn_add_tag_value(Buffer *out, const PgnTagText *tag);

/* Each of these gives the length of what it finds, or 0. */

/* `12.`, `12...`, `12` or dots alone. */
size_t pgn_scan_move_number(const char *text);
/* Sets `*result` to the standard spelling. */
size_t pgn_scan_result(const char *text, const char **result);
/* `$14`, `!?`, or a verdict such as `+-`. */
size_t pgn_scan_nag(const char *text);
/* Anything up to a space or PGN's punctuation. */
size_t pgn_scan_word(const char *text);
/* A word that starts with a letter and goes on, and so is no result, move number or NAG. */
size_t pgn_scan_lettered_word(const char *text);

/* Whether the text starts with the number of White's first move. */
bool pgn_is_first_move_number(const char *text);
