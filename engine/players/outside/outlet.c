#include "engine/players/outside/outlet.h"

#include <errno.h>
#include <unistd.h>

bool outlet_fill(Outlet *outlet) {
    outlet->end -= outlet->start;
    memmove(outlet->bytes, outlet->bytes + outlet->start, outlet->end);
    outlet->start = 0;
    assert(outlet->end < OUTLET_LINE_MAX);
    ssize_t count = read(outlet->fd, outlet->bytes + outlet->end, OUTLET_LINE_MAX - outlet->end);
    if (count > 0)
        outlet->end += (size_t)count;
    else if (count == 0 || (errno != EAGAIN && errno != EINTR))
        outlet->ended = true;
    return count > 0;
}

const char *outlet_next_line(Outlet *outlet) {
    while (outlet->start < outlet->end) {
        char *line = outlet->bytes + outlet->start;
        size_t length = outlet->end - outlet->start;
        const char *end = memchr(line, '\n', length);
        if (!end && length < OUTLET_LINE_MAX && !outlet->ended) break;
        if (end) length = (size_t)(end - line);
        outlet->start += length + (end != NULL);
        bool is_remainder = outlet->overlong;
        outlet->overlong = !end;
        if (is_remainder) continue;
        if (length && line[length - 1] == '\r') length--;
        line[length] = '\0';
        transcript_add(outlet->transcript, outlet->speaker, line, length);
        return line;
    }
    return NULL;
}

void outlet_skip(Outlet *outlet) {
    while (outlet_next_line(outlet)) continue;
}
