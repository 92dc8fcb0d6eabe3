/* The files of site/, and Chart.js, as they were when the program was built. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *path; /* "/index.html" */
    const char *bytes;
    const char *end; /* Points at a NUL that is no part of the file. */
} SiteFile;

extern const SiteFile SITE_FILES[]; /* Ended by one without a path. */

const SiteFile *site_find(const char *path); /* Or NULL. */
const char *site_media_type(const SiteFile *file);
static inline size_t site_size(const SiteFile *file) { return (size_t)(file->end - file->bytes); }
