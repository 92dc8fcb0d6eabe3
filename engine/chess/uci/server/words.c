#include "engine/chess/uci/server/words.h"

#include <string.h>
#include <strings.h>

#define SPACES " \t\r"

Words words_begin(char *line) {
    Words words = {line, line};
    words_take(&words);
    return words;
}

const char *words_take(Words *words) {
    const char *taken = words->word;
    words->word = words->rest + strspn(words->rest, SPACES);
    words->rest = words->word + strcspn(words->word, SPACES);
    if (*words->rest) *words->rest++ = '\0';
    return taken;
}

bool words_accept(Words *words, const char *expected) {
    if (strcasecmp(words->word, expected) != 0) return false;
    words_take(words);
    return true;
}
