/* The dashboard of --watch, on a thread beside the run that this command plays. */
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct Gallery Gallery;

/* Whether there is a terminal for it. Call it before starting any thread. */
bool gallery_check(Error *err);
/* For a run that is not played here: shows the dashboard until the user leaves. */
bool gallery_visit(const char *db_url, int64_t run_id, Error *err);

/* Ctrl-C in the dashboard then interrupts this process. */
Gallery *gallery_open(const char *db_url, int64_t run_id, Error *err);
/* Whether the user is still in it. If not, passes on what the worker has logged. Accepts NULL. */
bool gallery_tend(Gallery *gallery);

typedef enum { GALLERY_AT_ONCE, GALLERY_WHEN_LEFT } GalleryClosing;
void gallery_close(Gallery *gallery, GalleryClosing closing); /* Accepts NULL. */
