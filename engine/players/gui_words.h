/* The words of a line that a GUI sent. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    char *word; /* The one in hand; "" at the end of the line. */
    char *rest;
} GuiWords;

/* Keeps one byte more than `length_max`, at most. False at the end of the input. */
bool gui_words_read_line(FILE *in, size_t length_max, Buffer *line);

/* Cuts `line` up as it goes. */
GuiWords gui_words_of_line(Buffer *line);
/* Returns the word in hand, and moves on. */
const char *gui_words_take(GuiWords *words);
/* Moves on if the word in hand is `expected`, in any case. */
bool gui_words_accept(GuiWords *words, const char *expected);
static inline bool gui_words_are_left(const GuiWords *words) { return *words->word; }
