/* The formats in which books of chess and Chess960 come. */
#pragma once

#include "engine/openings/book_format.h"
#include "engine/openings/weighted_format.h"

extern const BookFormat EPD_BOOK; /* One position a line, as EPD or FEN. */
extern const BookFormat PGN_BOOK; /* The main line of each game. */
extern const WeightedFormat POLYGLOT_BOOK;

/* Whether a line gives a file away as PGN, be it a book or a tree. */
bool pgn_recognises(const Rules *rules, const char *line);

/* For `Rules.book_formats`. */
extern const BookFormat *const CHESS_BOOK_FORMATS[];
