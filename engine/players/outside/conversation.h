/* What passes between us and one engine: its last words always, and all of it on request. */
#pragma once

#include "base/buffer.h"

#include <stdio.h>

enum { CONVERSATION_LOG_MAX = 32 << 20 }; /* The bytes logged of one engine in one game. */

/* Each is the sign that the log shows. */
typedef enum {
    SPEAKER_US = '<',
    SPEAKER_OUTPUT = '>',
    SPEAKER_ERRORS = '!', /* The engine's standard error. */
    SPEAKER_REMARK = '#', /* Nobody: a note for the reader. */
} Speaker;

typedef struct Conversation Conversation;

Conversation *conversation_new(const char *player);
void conversation_free(Conversation *conversation);

/* Lines from now on are written to `file`; NULL for nowhere. */
void conversation_log_to(Conversation *conversation, FILE *file);

/* One line, without its end, of any bytes. */
void conversation_add(Conversation *conversation, Speaker speaker, const char *line, size_t length);
/* Whole lines that we sent. */
void conversation_add_sent(Conversation *conversation, const char *lines, size_t length);
void conversation_remark(Conversation *conversation, const char *format, ...) PRINTF_LIKE(2, 3);

/* A new process: the last one is forgotten, and lines are kept until the handshake ends. */
void conversation_begin_handshake(Conversation *conversation);
void conversation_end_handshake(Conversation *conversation);
/* Logs them again, for a game that did not start the process. */
void conversation_repeat_handshake(Conversation *conversation);

/* Adds the latest lines of both outputs that fit in `room` bytes, printable, each after a line
 * break. */
void conversation_last_words(const Conversation *conversation, size_t room, Buffer *out);
