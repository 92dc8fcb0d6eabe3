/* What passes between us and one engine: its last words always, and all of it on request. */
#pragma once

#include "base/buffer.h"

#include <stdio.h>

enum { TRANSCRIPT_LOG_MAX = 32 << 20 }; /* The bytes logged of one engine in one game. */

/* Each is the sign that the log shows. */
typedef enum {
    SPEAKER_US = '<',
    SPEAKER_OUTPUT = '>',
    SPEAKER_ERRORS = '!', /* The engine's standard error. */
    SPEAKER_REMARK = '#', /* Nobody: a note for the reader. */
} Speaker;

typedef struct Transcript Transcript;

Transcript *transcript_new(const char *player);
void transcript_free(Transcript *transcript);

/* Lines from now on are written to `file`; NULL for nowhere. */
void transcript_log_to(Transcript *transcript, FILE *file);

/* One line, without its end, of any bytes. */
void transcript_add(Transcript *transcript, Speaker speaker, const char *line, size_t length);
/* Whole lines that we sent. */
void transcript_add_sent(Transcript *transcript, const char *lines, size_t length);
void transcript_remark(Transcript *transcript, const char *format, ...) PRINTF_LIKE(2, 3);

/* A new process: the last one is forgotten, and lines are kept until the handshake ends. */
void transcript_begin_handshake(Transcript *transcript);
void transcript_end_handshake(Transcript *transcript);
/* Logs them again, for a game that did not start the process. */
void transcript_repeat_handshake(Transcript *transcript);

/* Adds the latest lines of both outputs that fit in `room` bytes, printable, each after a line
 * break. */
void transcript_last_words(const Transcript *transcript, size_t room, Buffer *out);
