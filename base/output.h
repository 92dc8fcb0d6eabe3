/* A file that appears whole or not at all, or else a stream that is written as it comes. */
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef struct Output Output;

/* NULL and "-" are standard output. Devices and pipes are written directly. A file is written
 * under a temporary name beside it; a link is followed, and an old file's permissions are kept. */
Output *output_open(const char *path, Error *err);
/* As output_open, for a file that only its owner may read or write, whatever it replaces. */
Output *output_open_private(const char *path, Error *err);
/* A stream that takes `fd` over. `name` is for messages. */
Output *output_take_descriptor(int fd, const char *name);
/* Discards a file that was not finished. Accepts NULL. */
void output_free(Output *output);

/* Writes all the bytes, unbuffered. The caller should not die of SIGPIPE or SIGXFSZ. */
bool output_write(Output *output, const void *bytes, size_t length, Error *err);
/* After the last write: puts the file in place. */
bool output_finish(Output *output, Error *err);
/* For a signal handler that is about to end the process: discards an unfinished file. */
void output_abandon(const Output *output);

bool output_is_file(const Output *output);
/* Whether a write failed because the reader of a pipe has left. */
bool output_lost_reader(const Output *output);
