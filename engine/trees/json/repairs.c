#include "engine/trees/json/repairs.h"

#include "base/memory.h"

#include <errno.h>

enum { CHUNK_SIZE = 64 << 10 }; /* Whole code units, whatever their size. */

void repairs_add(Repairs *repairs, uint32_t string_number, const char *text) {
    repairs->list = memory_reserve(repairs->list, &repairs->capacity, repairs->count + 1,
                                   sizeof *repairs->list);
    repairs->list[repairs->count++] = (Repair){string_number, repairs->texts.length};
    buffer_add(&repairs->texts, text, strlen(text) + 1);
}

void repairs_clear(Repairs *repairs) {
    free(repairs->list);
    buffer_free(&repairs->texts);
    *repairs = (Repairs){0};
}

/* How the file writes an ASCII character: one byte of a unit, the others being 0. */
typedef struct {
    size_t size;
    size_t byte_at;
} Unit;

/* Or 0 for any other character. */
static char ascii_at(const char *bytes, Unit unit) {
    for (size_t i = 0; i < unit.size; i++)
        if (i != unit.byte_at && bytes[i]) return 0;
    return (char)(bytes[unit.byte_at] & 0x80 ? 0 : bytes[unit.byte_at]);
}

/* JSON starts with white space or a brace, perhaps after a byte order mark; no archive does. */
static bool find_unit(const char *bytes, size_t length, Unit *unit) {
    static const struct {
        Unit unit;
        const char *mark;
        size_t mark_length;
    } ENCODINGS[] = {{{4, 0}, "\xFF\xFE\0\0", 4},
                     {{4, 3}, "\0\0\xFE\xFF", 4},
                     {{2, 0}, "\xFF\xFE", 2},
                     {{2, 1}, "\xFE\xFF", 2},
                     {{1, 0}, "\xEF\xBB\xBF", 3}};
    for (size_t i = 0; i < COUNT_OF(ENCODINGS) && length >= 4; i++) {
        *unit = ENCODINGS[i].unit;
        char first = ascii_at(bytes, *unit);
        if (memcmp(bytes, ENCODINGS[i].mark, ENCODINGS[i].mark_length) == 0 ||
            (first && strchr("{ \t\r\n", first)))
            return true;
    }
    return length < 4;
}

bool repairs_suit(FILE *file) {
    char head[4];
    Unit unit;
    size_t length = fread(head, 1, sizeof head, file);
    return fseek(file, 0, SEEK_SET) == 0 && find_unit(head, length, &unit);
}

typedef struct {
    const Repairs *repairs;
    Unit unit;
    size_t done_count;
    uint32_t string_count;
    bool in_string, escaped, replacing;
    Buffer out;
} Copier;

static void open_string(Copier *copier) {
    const Repairs *repairs = copier->repairs;
    copier->string_count++;
    copier->replacing = copier->done_count < repairs->count &&
                        repairs->list[copier->done_count].string_number == copier->string_count;
    if (!copier->replacing) return;
    for (const char *c = repairs->texts.data + repairs->list[copier->done_count++].text_at; *c;
         c++) {
        char bytes[4] = {0};
        bytes[copier->unit.byte_at] = *c;
        buffer_add(&copier->out, bytes, copier->unit.size);
    }
}

static void copy_unit(Copier *copier, const char *bytes) {
    char c = ascii_at(bytes, copier->unit);
    bool is_quote = c == '"' && !copier->escaped;
    copier->escaped = c == '\\' && !copier->escaped;
    if (is_quote) {
        copier->in_string = !copier->in_string;
        copier->replacing = false;
    }
    if (!copier->replacing) buffer_add(&copier->out, bytes, copier->unit.size);
    if (is_quote && copier->in_string) open_string(copier);
}

static bool copy_chunk(Copier *copier, const char *chunk, size_t length, Output *output,
                       Error *err) {
    copier->out.length = 0;
    size_t at = 0;
    for (; at + copier->unit.size <= length; at += copier->unit.size) copy_unit(copier, chunk + at);
    buffer_add(&copier->out, chunk + at, length - at);
    return output_write(output, copier->out.data, copier->out.length, err);
}

static int compare_repairs(const void *a, const void *b) {
    uint32_t first = ((const Repair *)a)->string_number;
    uint32_t second = ((const Repair *)b)->string_number;
    return (first > second) - (first < second);
}

bool repairs_apply(Repairs *repairs, FILE *file, Output *output, Error *err) {
    if (repairs->count)
        qsort(repairs->list, repairs->count, sizeof *repairs->list, compare_repairs);
    Copier copier = {.repairs = repairs, .unit = {1, 0}};
    char *chunk = memory_new(CHUNK_SIZE, 1);
    size_t length = fread(chunk, 1, CHUNK_SIZE, file);
    find_unit(chunk, length, &copier.unit);
    bool copied = true;
    while (copied && length) {
        copied = copy_chunk(&copier, chunk, length, output, err);
        length = length == CHUNK_SIZE ? fread(chunk, 1, CHUNK_SIZE, file) : 0;
    }
    if (copied && ferror(file)) copied = error_input(err, "cannot read it: %s", strerror(errno));
    if (copied && (copier.done_count < repairs->count || copier.in_string))
        copied = error_failed(err, "the file changed while it was being fixed; try again");
    buffer_free(&copier.out);
    free(chunk);
    return copied;
}
