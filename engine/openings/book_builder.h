/* Turns the openings that a file's reader finds into a book: checked, cut and strictly written. */
#pragma once

#include "engine/openings/book.h"

typedef struct BookBuilder BookBuilder;

/* Lines are cut to `plies_max`, unless that is 0. */
BookBuilder *book_builder_new(const Rules *rules, int plies_max);
BookBuilder *book_builder_new_like(const BookBuilder *other); /* Empty, with its rules and cut. */
void book_builder_free(BookBuilder *builder);                 /* Accepts NULL. */

/* An opening is one begin, any number of plays, and one end. Errors do not say where they are. */
void book_builder_begin(BookBuilder *builder, const Position *start, int64_t line_number);
/* Takes a move as people write it. Moves past the cut are checked too. */
bool book_builder_play(BookBuilder *builder, const char *move, size_t length, Error *err);
/* `name` and `eco` are UTF-8, and are made printable and cut to OPENING_NAME_MAX. */
bool book_builder_end(BookBuilder *builder, const char *name, const char *eco, Error *err);

/* Notes a record that gives neither a position nor a move. */
void book_builder_skip_empty(BookBuilder *builder, int64_t line_number);

/* Moves all that `later` holds to the end of `builder`; or nothing, if the book would be too large.
 */
bool book_builder_absorb(BookBuilder *builder, BookBuilder *later);

/* Gives notice of what was skipped, and hands over the book; or fails if it is empty. */
Book *book_builder_finish(BookBuilder *builder, const char *file_name, Error *err);
