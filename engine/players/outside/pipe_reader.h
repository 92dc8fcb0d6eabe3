/* One of an engine's two outputs, cut into lines. Every line passes through its conversation. */
#pragma once

#include "engine/players/outside/conversation.h"

#include <stdbool.h>

enum { PIPE_READER_LINE_MAX = 16384 }; /* What a line has beyond this is dropped. */

typedef struct {
    int fd; /* Does not block. */
    Speaker speaker;
    Conversation *conversation;
    bool ended;
    bool overlong; /* The line that is arriving has already been given, cut short. */
    size_t start;  /* Of what has not been given. */
    size_t end;
    char bytes[PIPE_READER_LINE_MAX + 1];
} PipeReader;

/* Reads once, when there is no line left to give. Returns whether anything came. */
bool pipe_reader_fill(PipeReader *reader);
/* The next whole line that has been read, without its end, valid until the next fill; or NULL. */
const char *pipe_reader_next_line(PipeReader *reader);
/* Passes over all such lines. */
void pipe_reader_skip(PipeReader *reader);
