#include "engine/players/outside/pipe_reader.h"

#include <errno.h>
#include <unistd.h>

bool pipe_reader_fill(PipeReader *reader) {
    reader->end -= reader->start;
    memmove(reader->bytes, reader->bytes + reader->start, reader->end);
    reader->start = 0;
    assert(reader->end < PIPE_READER_LINE_MAX);
    ssize_t count =
        read(reader->fd, reader->bytes + reader->end, PIPE_READER_LINE_MAX - reader->end);
    if (count > 0)
        reader->end += (size_t)count;
    else if (count == 0 || (errno != EAGAIN && errno != EINTR))
        reader->ended = true;
    return count > 0;
}

const char *pipe_reader_next_line(PipeReader *reader) {
    while (reader->start < reader->end) {
        char *line = reader->bytes + reader->start;
        size_t length = reader->end - reader->start;
        const char *end = memchr(line, '\n', length);
        if (!end && length < PIPE_READER_LINE_MAX && !reader->ended) break;
        if (end) length = (size_t)(end - line);
        reader->start += length + (end != NULL);
        bool is_remainder = reader->overlong;
        reader->overlong = !end;
        if (is_remainder) continue;
        if (length && line[length - 1] == '\r') length--;
        line[length] = '\0';
        conversation_add(reader->conversation, reader->speaker, line, length);
        return line;
    }
    return NULL;
}

void pipe_reader_skip(PipeReader *reader) {
    while (pipe_reader_next_line(reader)) continue;
}
