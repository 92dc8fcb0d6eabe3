#include "engine/files/typography.h"

#include <string.h>

static size_t scan_one_of(const char *text, const char *const *characters) {
    if ((unsigned char)*text < 0x80) return 0;
    for (; *characters; characters++) {
        if (*text != **characters) continue;
        size_t length = strlen(*characters);
        if (strncmp(text, *characters, length) == 0) return length;
    }
    return 0;
}

size_t typography_double_quote(const char *text) {
    static const char *const QUOTES[] = {"\u201C", "\u201D", "\u201E", NULL};
    return scan_one_of(text, QUOTES);
}

size_t typography_quote(const char *text) {
    static const char *const QUOTES[] = {"\u2018", "\u2019", "\u201A", NULL};
    return scan_one_of(text, QUOTES) + typography_double_quote(text);
}

size_t typography_dash(const char *text) {
    static const char *const DASHES[] = {"\u2010", "\u2011", "\u2013", "\u2014", "\u2212", NULL};
    return scan_one_of(text, DASHES);
}

size_t typography_list_mark(const char *text) {
    static const char *const BULLETS[] = {"\u2022", "\u2043", NULL};
    return scan_one_of(text, BULLETS) + typography_dash(text);
}

size_t typography_space(const char *text) {
    static const char *const SPACES[] = {"\u00A0", "\u2002", "\u2003", "\u2007",
                                         "\u2009", "\u200A", "\u202F", NULL};
    return scan_one_of(text, SPACES);
}

/* The joiners U+200C and U+200D are not here: they are part of Persian words and of emoji. */
size_t typography_invisible(const char *text) {
    static const char *const MARKS[] = {"\u00AD", "\u200B", "\u200E", "\u200F",
                                        "\u2060", "\uFEFF", NULL};
    return scan_one_of(text, MARKS);
}
