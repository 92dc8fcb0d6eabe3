#include "base/text.h"

#include "base/bounds.h"
#include "base/memory.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>

/* The size of the character at `bytes`, or 0 if it is malformed or NUL. */
static size_t character_size(const unsigned char *bytes, size_t length) {
    unsigned lead = bytes[0];
    if (lead < 0x80) return lead ? 1 : 0;
    if (lead < 0xC2 || lead > 0xF4) return 0;
    size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (size > length) return 0;
    uint32_t code = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least[size] || code > 0x10FFFF || surrogate ? 0 : size;
}

static size_t printable_size(const char *text, size_t length) {
    const unsigned char *bytes = (const unsigned char *)text;
    size_t size = character_size(bytes, length);
    if (size == 1 && (bytes[0] < 0x20 || bytes[0] == 0x7F)) return 0;
    if (size == 2 && bytes[0] == 0xC2 && bytes[1] < 0xA0) return 0;
    return size;
}

size_t text_valid_length(const char *text, size_t length) {
    size_t at = 0;
    while (at < length) {
        size_t size = character_size((const unsigned char *)text + at, length - at);
        if (!size) break;
        at += size;
    }
    return at;
}

size_t text_fitting_length(const char *text, size_t most) {
    return text_valid_length(text, strnlen(text, most));
}

bool text_is_printable(const char *text, size_t length) {
    for (size_t at = 0; at < length;) {
        size_t size = printable_size(text + at, length - at);
        if (!size) return false;
        at += size;
    }
    return true;
}

void text_add_printable(Buffer *out, const char *text, size_t length) {
    for (size_t at = 0; at < length;) {
        size_t size = printable_size(text + at, length - at);
        if (size) {
            buffer_add(out, text + at, size);
            at += size;
        } else {
            buffer_add_format(out, "\\x%02x", (unsigned char)text[at++]);
        }
    }
}

/* A buffer has room to spare, which a million copies cannot afford. */
char *text_printable(const char *text) {
    Buffer printable = {0};
    text_add_printable(&printable, text, strlen(text));
    char *copy = memory_text(buffer_text(&printable));
    buffer_free(&printable);
    return copy;
}

void text_add_json(Buffer *out, const char *text) {
    buffer_add_char(out, '"');
    for (;; text++) {
        const char *plain = text;
        while ((unsigned char)*text >= ' ' && *text != '"' && *text != '\\') text++;
        buffer_add(out, plain, (size_t)(text - plain));
        if (!*text) break;
        if (*text >= ' ' || *text == '\n')
            buffer_add_format(out, "\\%c", *text == '\n' ? 'n' : *text);
        else
            buffer_add_format(out, "\\u%04x", (unsigned)*text);
    }
    buffer_add_char(out, '"');
}

bool text_to_integer(const char *text, int64_t *value) {
    if (!isdigit((unsigned char)text[*text == '-' || *text == '+'])) return false;
    char *end = NULL;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return !errno && !*end;
}

bool text_to_real(const char *text, double *value) {
    if (!*text || text[strspn(text, "0123456789+-.eE")]) return false;
    char *end = NULL;
    *value = strtod(text, &end);
    return !*end && isfinite(*value);
}

bool text_spells(const char *text, size_t length, const char *word) {
    return length == strlen(word) && strncasecmp(text, word, length) == 0;
}

int text_index(const char *text, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (strcmp(text, names[i]) == 0) return i;
    return -1;
}

enum { WORD_MAX = 40 };

/* Edits between two words, ignoring case; swapping two neighbours is one. */
static size_t edit_distance(const char *a, const char *b) {
    size_t a_length = strlen(a), b_length = strlen(b);
    if (a_length > WORD_MAX || b_length > WORD_MAX) return WORD_MAX;
    size_t cost[WORD_MAX + 1][WORD_MAX + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++) cost[i][0] = i;
    for (size_t j = 0; j <= b_length; j++) cost[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        for (size_t j = 1; j <= b_length; j++) {
            bool differs = tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]);
            size_t best = min_of(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = min_of(best, cost[i - 1][j - 1] + differs);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = min_of(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void text_add_suggestion(Buffer *out, const char *word, const char *const *names) {
    const char *closest = NULL;
    size_t least = strlen(word) > 4 ? 3 : 2;
    for (size_t i = 0; names[i]; i++) {
        size_t distance = edit_distance(word, names[i]);
        if (distance < least) {
            least = distance;
            closest = names[i];
        }
    }
    if (closest) {
        buffer_add_format(out, "did you mean \"%s\"?", closest);
        return;
    }
    for (size_t i = 0; names[i]; i++)
        buffer_add_format(out, "%s%s", i == 0 ? "use " : names[i + 1] ? ", " : " or ", names[i]);
}

void error_add_suggestion(Error *err, const char *word, const char *const *names) {
    Buffer remedy = {0};
    text_add_suggestion(&remedy, word, names);
    error_set(err, err->kind, "%s; %s", err->text, buffer_text(&remedy));
    buffer_free(&remedy);
}
