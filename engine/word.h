/* The words of a line, between which any amount of white space may stand. */
#pragma once

#include "engine/letters.h"

#include <string.h>

typedef struct {
    const char *text; /* Not ended by a NUL. */
    size_t length;    /* 0 at the end of the line. */
} Word;

/* Moves `*rest` past it. */
static inline Word word_take(const char **rest) {
    const char *start = *rest;
    while (letters_is_space(*start)) start++;
    const char *end = start;
    while (*end && !letters_is_space(*end)) end++;
    *rest = end;
    return (Word){start, (size_t)(end - start)};
}

static inline bool word_is(Word word, const char *text) {
    return word.length == strlen(text) && memcmp(word.text, text, word.length) == 0;
}

/* The words up to `stop`, or to the end if that is NULL or missing, as one. `*rest` moves past the
 * stop. */
static inline Word word_take_until(const char **rest, const char *stop) {
    Word word = word_take(rest), all = {word.text, 0};
    for (; word.length && !(stop && word_is(word, stop)); word = word_take(rest))
        all.length = (size_t)(word.text + word.length - all.text);
    return all;
}
