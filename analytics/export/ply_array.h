/* The numbers that are stored for each ply: read from PostgreSQL's text form of their arrays, and
 * written out. Inline, for an export does little else. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define PLY_ABSENT INT64_MIN

/* printf would take longer than all the rest of an export. */
static inline void ply_add_digits(Buffer *out, int64_t number, int at_least) {
    size_t count = number > 0;
    for (int64_t rest = number; rest >= 10; rest /= 10) count++;
    if (count < (size_t)at_least) count = (size_t)at_least;
    char *start = buffer_reserve(out, count);
    out->length += count;
    for (uint64_t rest = number > 0 ? (uint64_t)number : 0; count; rest /= 10)
        start[--count] = (char)('0' + rest % 10);
}

/* `*array` is at the brace or comma before an element, and moves to the one after it. */
static inline int64_t ply_next_element(const char **array) {
    if (!*array || (**array != '{' && **array != ',')) return PLY_ABSENT;
    const char *element = *array + 1;
    bool negative = *element == '-';
    const char *digits = element + negative;
    int64_t value = 0;
    const char *end = digits;
    for (; *end >= '0' && *end <= '9'; end++) value = value * 10 + (*end - '0');
    bool is_null = end == digits;
    while (*end >= 'A' && *end <= 'Z') end++;
    *array = end;
    return is_null ? PLY_ABSENT : negative ? -value : value;
}

/* `number` over `unit`, which is 10 to the power of `decimals`. It must not be negative. */
static inline void ply_add_decimal(Buffer *out, int64_t number, int unit, int decimals) {
    ply_add_digits(out, number / unit, 1);
    buffer_add_char(out, '.');
    ply_add_digits(out, number % unit, decimals);
}
