/* A list of openings, held as strict text so that it means the same to every version. Or else, with
 * no opening listed, weighted moves from which openings are drawn. */
#pragma once

#include "base/buffer.h"
#include "engine/openings/weighted_book.h"

enum {
    BOOK_OPENINGS_MAX = 20 * 1000 * 1000,
    OPENING_PLIES_MAX = 1000,
    OPENING_NAME_MAX = 255, /* Bytes of a name or an ECO code. */
};

/* Borrowed strings, none NULL. */
typedef struct {
    const char *position; /* Where it starts, as format_position writes it. */
    const char *moves;    /* From there, as format_move writes them, with spaces between; or "". */
    const char *name;     /* Printable UTF-8; or "". */
    const char *eco;
} Opening;

/* The stored form of an opening: its four strings, each with its NUL. */
void opening_pack(const Opening *opening, Buffer *out);
Opening opening_unpack(const char *packed);
const char *opening_packed_end(const char *packed);

typedef struct Book Book;

Book *book_new(void);
Book *book_take_weighted(WeightedBook *weighted);
void book_free(Book *book); /* Accepts NULL. */

/* NULL for a list. */
const WeightedBook *book_weighted(const Book *book);

void book_add(Book *book, const Opening *opening);
void book_move_all(Book *book, Book *later); /* To its end, leaving `later` empty. */
size_t book_count(const Book *book);
/* `index` counts from 0. The strings last until the book next changes. */
Opening book_opening(const Book *book, size_t index);

/* The stored form of `count` openings from `first` on. */
const char *book_bytes(const Book *book, size_t first, size_t count, size_t *length);
/* Adds openings in that form. Returns false, adding none, if the bytes are not in it. */
bool book_add_bytes(Book *book, const char *bytes, size_t length);
