#include "engine/players/gui_words.h"

#include <string.h>
#include <strings.h>

#define SPACES " \t\r"

bool gui_words_read_line(FILE *in, size_t length_max, Buffer *line) {
    line->length = 0;
    int c = 0;
    while ((c = getc_unlocked(in)) != EOF && c != '\n')
        if (line->length <= length_max) buffer_add_char(line, (char)(c ? c : ' '));
    return c != EOF || line->length;
}

GuiWords gui_words_of_line(Buffer *line) {
    /* Programs on .NET may start with a byte order mark. */
    size_t mark_length = strncmp(buffer_text(line), "\uFEFF", 3) == 0 ? 3 : 0;
    GuiWords words = {.rest = line->data + mark_length};
    gui_words_take(&words);
    return words;
}

const char *gui_words_take(GuiWords *words) {
    const char *taken = words->word;
    words->word = words->rest + strspn(words->rest, SPACES);
    words->rest = words->word + strcspn(words->word, SPACES);
    if (*words->rest) *words->rest++ = '\0';
    return taken;
}

bool gui_words_accept(GuiWords *words, const char *expected) {
    if (strcasecmp(words->word, expected) != 0) return false;
    gui_words_take(words);
    return true;
}
