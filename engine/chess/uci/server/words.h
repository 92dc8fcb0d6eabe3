/* The words of a line that a GUI sent. */
#pragma once

#include <stdbool.h>

typedef struct {
    char *word; /* The one in hand; "" at the end of the line. */
    char *rest;
} Words;

/* Cuts `line` up as it goes. */
Words words_begin(char *line);
/* Returns the word in hand, and moves on. */
const char *words_take(Words *words);
/* Moves on if the word in hand is `expected`, in any case. */
bool words_accept(Words *words, const char *expected);
static inline bool words_are_left(const Words *words) { return *words->word; }
