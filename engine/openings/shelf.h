/* Some of a book's openings, found by their index in it. All but the last half mebibyte lie in a
 * nameless file in $TMPDIR, so that a long run takes no more memory than a short one: half a byte
 * for each opening of the book. If no such file can be written, they stay in memory. */
#pragma once

#include "engine/openings/book.h"

/* An opening's strings last until so many others have been asked for. */
enum { SHELF_LINES_HELD = 2048 };

typedef struct Shelf Shelf;

Shelf *shelf_new(uint32_t book_size);
void shelf_free(Shelf *shelf); /* Accepts NULL. */

/* First say which openings it is for, in any order. Then add them, in the order that it asks. */
void shelf_want(Shelf *shelf, uint32_t index);
int64_t shelf_next_wanted(Shelf *shelf); /* Rising; -1 once it is full. */
void shelf_add(Shelf *shelf, const Opening *opening);

Opening shelf_opening(Shelf *shelf, uint32_t index);
