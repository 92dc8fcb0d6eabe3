/* The bytes of a file or a pipe, with any compression undone: gzip, bzip2, xz or zstd, and zip or
 * tar archives. A file that is not an archive is its own only member. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum {
    UNPACKER_MEMBERS_MAX = 10000,
    /* Past the first UNPACKER_FREE_SIZE bytes, what unpacks to more than UNPACKER_RATIO_MAX times
     * its own size is taken for a decompression bomb. Real games shrink some 30 times at best. */
    UNPACKER_FREE_SIZE = 128 << 20,
    UNPACKER_RATIO_MAX = 200,
};

typedef enum {
    READ_OK,
    READ_END,
    READ_BAD_RECORD, /* `err` says what is wrong with this one, and the next can still be read. */
    READ_FAILED,     /* `err` says why nothing more can be read. */
} ReadStatus;

typedef struct Unpacker Unpacker;

/* "-" is standard input. `size_max` limits the unpacked bytes of all members together. Every error
 * of an unpacker is an ERROR_INPUT that starts with the path, and each later call repeats it. */
Unpacker *unpacker_open(const char *path, int64_t size_max, Error *err);
/* The same for bytes that outlast it; `name` stands for the path. */
Unpacker *unpacker_open_bytes(const char *name, const char *bytes, size_t length, int64_t size_max,
                              Error *err);
void unpacker_close(Unpacker *unpacker); /* Accepts NULL. */

/* Moves to the first member, or the next, passing over folders, links, hidden files, READMEs and
 * licences. Only READ_END shows that the whole file was sound. */
ReadStatus unpacker_next_member(Unpacker *unpacker, Error *err);
/* For messages: `book.epd`, or `books.zip(book.epd)`. It lasts until the next member. */
const char *unpacker_member_name(const Unpacker *unpacker);

/* Reads up to `size` bytes of the member. `*length` is 0 only at its end. */
bool unpacker_read(Unpacker *unpacker, char *bytes, size_t size, size_t *length, Error *err);
/* Shows the member's next `size` bytes, or all that are left, and keeps them to be read. They last
 * until the next call. */
bool unpacker_peek(Unpacker *unpacker, size_t size, const char **bytes, size_t *length, Error *err);
