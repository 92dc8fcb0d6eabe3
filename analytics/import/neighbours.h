/* Small files that lie beside one being imported, and that it cannot be fully read without. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

enum { NEIGHBOURS_MAX = 2 };

/* `Neighbours neighbours = {0}` is ready. It keeps what it finds, so that an archive is searched
 * once for a name however many members ask. */
typedef struct {
    const char *path; /* Of the file in hand. */
    struct {
        const char *name;
        Buffer bytes;
    } found[NEIGHBOURS_MAX];
} Neighbours;

/* Forgets what was found. Borrows `path`, which may be NULL. */
void neighbours_move(Neighbours *neighbours, const char *path);

/* The unpacked bytes of the file called `name`, in either case: a member of the file in hand, if
 * that is an archive, or else in its folder. Empty if there is none; NULL if it cannot be read.
 * Borrows `name`. */
const Buffer *neighbours_read(Neighbours *neighbours, const char *name, size_t size_max,
                              Error *err);
