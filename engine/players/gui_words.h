/* The words of a line that a GUI sent. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    char *word; /* The one in hand; "" at the end of the line. */
    char *rest;
} Words;

/* Keeps one byte more than `length_max`, at most. False at the end of the input. */
bool words_read_line(FILE *in, size_t length_max, Buffer *line);

/* Cuts `line` up as it goes. */
Words words_of_line(Buffer *line);
/* Returns the word in hand, and moves on. */
const char *words_take(Words *words);
/* Moves on if the word in hand is `expected`, in any case. */
bool words_accept(Words *words, const char *expected);
static inline bool words_are_left(const Words *words) { return *words->word; }
