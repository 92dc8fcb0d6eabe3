/* Bytes that grow. `Buffer buffer = {0}` is empty and ready. */
#pragma once

#include "base/check.h"

#include <stddef.h>
#include <string.h>

typedef struct {
    char *data; /* NULL until something is added; see buffer_text. */
    size_t length;
    size_t capacity;
} Buffer;

void buffer_free(Buffer *buffer); /* Leaves it empty and ready. */
void buffer_grow(Buffer *buffer, size_t extra);

/* Where the next `extra` bytes, and a NUL, can be written. The caller then adds to `length`. */
static inline char *buffer_reserve(Buffer *buffer, size_t extra) {
    if (!buffer->data || buffer->capacity - buffer->length <= extra) buffer_grow(buffer, extra);
    return buffer->data + buffer->length;
}

static inline void buffer_add(Buffer *buffer, const void *bytes, size_t length) {
    char *end = buffer_reserve(buffer, length);
    if (length) memcpy(end, bytes, length);
    buffer->length += length;
}

static inline void buffer_add_char(Buffer *buffer, char c) { buffer_add(buffer, &c, 1); }
static inline void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}
void buffer_add_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* The contents as a string, valid until the buffer next changes. */
static inline const char *buffer_text(Buffer *buffer) {
    *buffer_reserve(buffer, 0) = '\0';
    return buffer->data;
}

/* The contents as a string for the caller to free. The buffer is left empty. */
char *buffer_take(Buffer *buffer);
