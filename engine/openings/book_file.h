/* Reads a book from a file, in any format that its game has. */
#pragma once

#include "engine/openings/book.h"

#define BOOK_FILE_SIZE_MAX (INT64_C(4) << 30) /* Bytes, once unpacked. */

/* Reads the book at `path`, which may be compressed, an archive of one book, or a pipe. Each line
 * is cut to `plies_max` plies, or left whole if that is 0. Openings whose game is then over are
 * skipped with a notice. The book holds at least one opening; any fault gives NULL and an
 * ERROR_INPUT that names the file and the line. A book of weighted moves is never cut here. */
Book *book_read(const char *path, const Rules *rules, int plies_max, Error *err);
