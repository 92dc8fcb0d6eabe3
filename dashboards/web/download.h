/* An export that is read as it is written, by way of a pipe, so that it takes constant memory. */
#pragma once

#include "dashboards/web/pool.h"

#include <sys/types.h>

typedef struct Download Download;

/* `format` may be NULL, for the game's usual one. Waits for the first bytes, so that most failures
 * are known in time for a status: it then returns NULL and fills `refusal`. */
Download *download_start(Pool *pool, const char *run, const char *format, Answer *refusal);
const char *download_file_name(const Download *download); /* "run-12.pgn" */
/* 0 at the end; -1 if the export broke off. */
ssize_t download_read(Download *download, char *bytes, size_t size);
/* At any point. */
void download_free(Download *download);
