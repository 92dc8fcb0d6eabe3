/* Any text, as characters that a terminal shows and does not obey. */
#pragma once

#include <stdbool.h>
#include <wchar.h>

/* For the caller to free. Control characters and broken UTF-8 become \xNN. Characters that are
 * invisible or turn text round, and without `unicode` all that have no like in ASCII, become
 * \uNNNN. */
wchar_t *spelling_of(const char *text, bool unicode);

/* Of a character that spelling_of gave: 1, 2, or 0 for an accent on the one before. */
static inline int spelling_width(wchar_t character) {
    return character < 0x80 ? 1 : wcwidth(character);
}
