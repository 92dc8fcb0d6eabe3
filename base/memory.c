#include "base/memory.h"

#include "base/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void *or_abort(void *block) {
    if (block) return block;
    log_out_of_memory();
    abort();
}

void *memory_new(size_t count, size_t size) { return or_abort(calloc(count ? count : 1, size)); }

void *memory_resize(void *block, size_t count, size_t size) {
    return or_abort(reallocarray(block, count ? count : 1, size));
}

void *memory_reserve(void *block, size_t *capacity, size_t needed, size_t size) {
    if (block && needed <= *capacity) return block;
    size_t grown = *capacity ? *capacity * 2 : 4;
    *capacity = grown > needed ? grown : needed;
    return memory_resize(block, *capacity, size);
}

char *memory_text(const char *text) { return memory_text_part(text, strlen(text)); }

char *memory_text_part(const char *text, size_t length) {
    char *copy = memory_new(length + 1, 1);
    if (length) memcpy(copy, text, length);
    return copy;
}

char *memory_format(const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return or_abort(length < 0 ? NULL : text);
}
