/* libFuzzer changes bytes, and seldom turns a number into another at the edge of a range, or
 * repeats a word or a line whole. For the targets that read text, a third of the changes are of
 * that sort. */
#include "base/check.h"
#include "base/memory.h"
#include "base/rng.h"

#include <stdbool.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t length_max);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t length_max, unsigned seed);

static const char *const NUMBERS[] = {"0",
                                      "1",
                                      "-1",
                                      "0.5",
                                      "150",
                                      "256",
                                      "1000",
                                      "32768",
                                      "50000",
                                      "65536",
                                      "9999999",
                                      "1000000000",
                                      "2147483647",
                                      "2147483648",
                                      "-2147483648",
                                      "1e308",
                                      "1e-320",
                                      "nan",
                                      "0.999999999999999999",
                                      "9007199254740991",
                                      "9223372036854775807",
                                      "-9223372036854775808"};

typedef struct {
    size_t start, end;
} Span;

typedef bool ByteTest(uint8_t byte);

static bool is_in_number(uint8_t byte) { return byte >= '0' && byte <= '9'; }
static bool is_in_word(uint8_t byte) { return !strchr(" \t\n\",:[]{}()", byte); }
static bool is_in_line(uint8_t byte) { return byte != '\n'; }

/* The run of such bytes at a random place, or the next after it. It may be empty. */
static Span pick_span(const uint8_t *bytes, size_t length, ByteTest *belongs, Rng *rng) {
    size_t at = rng_below(rng, (uint32_t)length);
    while (at < length && !belongs(bytes[at])) at++;
    Span span = {at, at};
    while (span.start && belongs(bytes[span.start - 1])) span.start--;
    while (span.end < length && belongs(bytes[span.end])) span.end++;
    return span;
}

/* Returns the new length, or 0 if there is no room. `text` may lie among the bytes. */
static size_t replace(uint8_t *bytes, size_t length, size_t length_max, Span span, const void *text,
                      size_t size) {
    size_t new_length = length - (span.end - span.start) + size;
    if (new_length > length_max) return 0;
    void *copy = memcpy(memory_new(size, 1), text, size);
    memmove(bytes + span.start + size, bytes + span.end, length - span.end);
    memcpy(bytes + span.start, copy, size);
    free(copy);
    return new_length;
}

static size_t change_text(uint8_t *bytes, size_t length, size_t length_max, Rng *rng) {
    if (rng_below(rng, 2)) {
        const char *number = NUMBERS[rng_below(rng, COUNT_OF(NUMBERS))];
        return replace(bytes, length, length_max, pick_span(bytes, length, is_in_number, rng),
                       number, strlen(number));
    }
    ByteTest *belongs = rng_below(rng, 2) ? is_in_word : is_in_line;
    Span from = pick_span(bytes, length, belongs, rng), to = pick_span(bytes, length, belongs, rng);
    if (from.end < length && rng_below(rng, 2)) {
        from.end++;
        to.end = to.start;
    }
    return replace(bytes, length, length_max, to, bytes + from.start, from.end - from.start);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t length_max, unsigned seed) {
    Rng rng = {seed};
    size_t changed = rng_below(&rng, 3) ? 0 : change_text(bytes, length, length_max, &rng);
    return changed ? changed : LLVMFuzzerMutate(bytes, length, length_max);
}
