/* Reads a file or a pipe in blocks, undoing gzip if it starts as gzip does. libarchive could, but
 * it ignores the checksum, and one wrong bit can turn a book into another that is just as legal. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Gunzip Gunzip;

Gunzip *gunzip_new(int fd);       /* Borrows `fd`. */
void gunzip_free(Gunzip *gunzip); /* Accepts NULL. */

/* `*block` lasts until the next call. `*length` is 0 only at the end. */
bool gunzip_read(Gunzip *gunzip, const void **block, size_t *length, Error *err);
bool gunzip_is_compressed(const Gunzip *gunzip);
/* The bytes taken from the file so far. */
int64_t gunzip_packed_size(const Gunzip *gunzip);
