#include "base/buffer.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

void buffer_grow(Buffer *buffer, size_t extra) {
    buffer->data = memory_reserve(buffer->data, &buffer->capacity, buffer->length + extra + 1, 1);
}

void buffer_add_format(Buffer *buffer, const char *format, ...) {
    for (size_t room = 128;;) {
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(buffer_reserve(buffer, room), room + 1, format, arguments);
        va_end(arguments);
        REQUIRE(length >= 0);
        if ((size_t)length <= room) {
            buffer->length += (size_t)length;
            return;
        }
        room = (size_t)length;
    }
}

char *buffer_take(Buffer *buffer) {
    buffer_text(buffer);
    char *text = buffer->data;
    *buffer = (Buffer){0};
    return text;
}
