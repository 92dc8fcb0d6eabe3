#include "dashboards/terminal/spelling.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>

typedef struct {
    wchar_t *characters;
    size_t count, capacity;
} Spelling;

static const struct {
    wchar_t sign;
    const char *ascii;
} LIKENESSES[] = {
    {L'±', "+/-"}, {L'−', "-"},   {L'–', "-"},  {L'—', "-"},  {L'×', "x"},   {L'·', "."},
    {L'…', "..."}, {L'½', "1/2"}, {L'≤', "<="}, {L'≥', ">="}, {L'→', "->"},  {L'←', "<-"},
    {L'µ', "u"},   {L'’', "'"},   {L'“', "\""}, {L'”', "\""}, {L'∞', "inf"},
};

static void add(Spelling *spelling, wchar_t character) {
    spelling->characters = memory_reserve(spelling->characters, &spelling->capacity,
                                          spelling->count + 1, sizeof character);
    spelling->characters[spelling->count++] = character;
}

static void add_in_ascii(Spelling *spelling, wchar_t character) {
    char code[16];
    snprintf(code, sizeof code, character > 0xffff ? "\\U%08x" : "\\u%04x", (unsigned)character);
    const char *ascii = code;
    for (size_t i = 0; i < COUNT_OF(LIKENESSES); i++)
        if (LIKENESSES[i].sign == character) ascii = LIKENESSES[i].ascii;
    while (*ascii) add(spelling, *ascii++);
}

/* `*text` is valid UTF-8. Unlike mbrtowc, this works in any locale. */
static wchar_t take_character(const char **text) {
    unsigned lead = (unsigned char)*(*text)++;
    int following = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : lead >= 0xc0;
    unsigned code = following ? lead & (0x3fU >> following) : lead;
    while (following--) code = code << 6 | ((unsigned char)*(*text)++ & 0x3fU);
    return (wchar_t)code;
}

static bool is_formatting(wchar_t c) {
    return c == 0x61c || (c >= 0x200b && c <= 0x200f) || (c >= 0x2028 && c <= 0x202e) ||
           (c >= 0x2060 && c <= 0x206f) || c == 0xfeff;
}

/* Terminals disagree on the width of what these join or restyle. */
static bool is_emoji_glue(wchar_t c) { return c == 0x200d || c == 0xfe0f; }

wchar_t *spelling_of(const char *text, bool unicode) {
    Buffer printable = {0};
    if (text) text_add_printable(&printable, text, strlen(text));
    Spelling spelling = {0};
    for (const char *rest = buffer_text(&printable); *rest;) {
        wchar_t character = take_character(&rest);
        if (is_emoji_glue(character)) continue;
        if (character < 0x80 || (unicode && wcwidth(character) >= 0 && !is_formatting(character)))
            add(&spelling, character);
        else
            add_in_ascii(&spelling, character);
    }
    add(&spelling, 0);
    buffer_free(&printable);
    return spelling.characters;
}
