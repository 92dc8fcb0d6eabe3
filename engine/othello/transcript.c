#include "engine/othello/transcript.h"

#include "engine/letters.h"

#include <strings.h>

#define GAPS " \t\r\n,"

static size_t scan_dots(const char *text) {
    return strncmp(text, "\u2026", 3) == 0 ? 3 : *text == '.';
}

size_t othello_next_word(const char **text, const char **word) {
    const char *at = *text + strspn(*text, GAPS);
    for (size_t digits, dots;
         (digits = strspn(at, "0123456789")) && (dots = scan_dots(at + digits));)
        at += digits + dots + strspn(at + digits + dots, "." GAPS);
    size_t length = 0;
    if (strncasecmp(at, "pass", 4) == 0)
        length = 4;
    else if (*at && (strncasecmp(at, "pa", 2) == 0 || strncmp(at, "--", 2) == 0 ||
                     letters_read_square(letters_lower(at[0]), at[1]) >= 0))
        length = 2;
    else
        length = strcspn(at, GAPS);
    *word = at;
    *text = at + length;
    return length;
}

bool othello_play_transcript(Game *game, const char *text, Error *err) {
    const char *word = NULL;
    for (size_t length; (length = othello_next_word(&text, &word));)
        if (!game_play_word(game, word, length, err)) return false;
    return true;
}
