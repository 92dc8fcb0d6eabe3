#include "engine/chess/formats/pgn_syntax.h"

#include "engine/files/typography.h"

#include <ctype.h>

#define ELLIPSIS "\u2026"
#define DIGITS "0123456789"

static size_t scan_text(const char *text, const char *wanted) {
    if (*text != *wanted) return 0;
    size_t length = strlen(wanted);
    return strncmp(text, wanted, length) == 0 ? length : 0;
}

static size_t scan_quote(const char *text) {
    return *text == '"' ? 1 : typography_double_quote(text);
}

/* Where the tag ends, if a quote at `text` closes its value; else NULL. */
static const char *tag_end(const char *text) {
    size_t quote = scan_quote(text);
    if (!quote) return NULL;
    text = pgn_skip_spaces(text + quote);
    return *text == ']' ? text + 1 : NULL;
}

static bool is_escape(const char *text) {
    return *text == '\\' && (text[1] == '\\' || text[1] == '"');
}

bool pgn_scan_tag(const char *text, PgnTagText *tag) {
    if (*text != '[') return false;
    tag->name = text = pgn_skip_spaces(text + 1);
    while (isalnum((unsigned char)*text) || *text == '_' || *text == '-') text++;
    tag->name_length = (size_t)(text - tag->name);
    text = pgn_skip_spaces(text);
    if (!tag->name_length || !scan_quote(text)) return false;
    tag->value = text += scan_quote(text);
    for (; *text; text++) {
        if (*text != '"' && *text != '\\' && (unsigned char)*text < 0x80) continue;
        if ((tag->end = tag_end(text))) {
            tag->value_length = (size_t)(text - tag->value);
            return true;
        }
        if (!is_escape(text)) continue;
        /* In [Site "C:\games\"] the last backslash escapes nothing. */
        const char *end = tag_end(text + 1);
        if (!end || *pgn_skip_spaces(end)) text++;
    }
    return false;
}

void pgn_add_tag_value(Buffer *out, const PgnTagText *tag) {
    if (!memchr(tag->value, '\\', tag->value_length)) {
        buffer_add(out, tag->value, tag->value_length);
        return;
    }
    char *start = buffer_reserve(out, tag->value_length), *end = start;
    for (size_t i = 0; i < tag->value_length; i++) {
        if (i + 1 < tag->value_length && is_escape(tag->value + i)) i++;
        *end++ = tag->value[i];
    }
    out->length += (size_t)(end - start);
}

static bool ends_word(char c) {
    static const bool ENDS[256] = {
        ['\0'] = true, [' '] = true, ['\t'] = true, ['\f'] = true, ['\v'] = true, ['{'] = true,
        ['}'] = true,  ['('] = true, [')'] = true,  ['['] = true,  [';'] = true,  ['$'] = true,
        ['!'] = true,  ['?'] = true, ['*'] = true,  [','] = true};
    return ENDS[(unsigned char)c];
}

size_t pgn_scan_word(const char *text) {
    size_t length = 0;
    while (!ends_word(text[length])) length++;
    return length;
}

static size_t scan_dots(const char *text) {
    size_t length = 0;
    for (size_t dot = 1; dot; length += dot)
        dot = text[length] == '.' ? 1 : scan_text(text + length, ELLIPSIS);
    return length;
}

size_t pgn_scan_move_number(const char *text) {
    size_t digits = 0;
    while (isdigit((unsigned char)text[digits])) digits++;
    size_t dots = scan_dots(text + digits);
    return dots || ends_word(text[digits]) ? digits + dots : 0;
}

bool pgn_is_first_move_number(const char *text) {
    if (*text != '1' || isdigit((unsigned char)text[1])) return false;
    size_t length = pgn_scan_move_number(text);
    return length >= 1 && length <= 2 && !scan_dots(pgn_skip_spaces(text + length));
}

static size_t scan_whole_word(const char *text, const char *word) {
    size_t length = scan_text(text, word);
    return length && ends_word(text[length]) ? length : 0;
}

/* As moves do, which are most of the words: this spares them a search of the tables below. */
static bool starts_with_letter(const char *text) {
    return (*text | 0x20) >= 'a' && (*text | 0x20) <= 'z';
}

size_t pgn_scan_lettered_word(const char *text) {
    return starts_with_letter(text) && !ends_word(text[1]) ? pgn_scan_word(text) : 0;
}

enum { HALF_POINTS_IN_GAME = 2 };

/* One side's share of a result. */
static size_t scan_points(const char *text, int *half_points) {
    size_t half = scan_text(text, "1/2") + scan_text(text, "0.5") + scan_text(text, "\u00BD");
    *half_points = half ? 1 : *text == '1' ? HALF_POINTS_IN_GAME : 0;
    return half ? half : *text == '0' || *text == '1';
}

size_t pgn_scan_result(const char *text, const char **result) {
    static const char *const BY_WHITES_HALF_POINTS[] = {"0-1", "1/2-1/2", "1-0"};
    *result = "*";
    if (*text == '*') return 1;
    if (starts_with_letter(text) || (*text > '1' && *text <= '9') ||
        (*text == '1' && text[1] == '.'))
        return 0;
    int white = 0, black = 0;
    const size_t first = scan_points(text, &white);
    if (!first) return 0;
    *result = BY_WHITES_HALF_POINTS[white];
    const char *at = pgn_skip_spaces(text + first);
    const size_t dash = *at == '-' || *at == ':' ? 1 : typography_dash(at);
    at = pgn_skip_spaces(at + dash);
    const size_t second = dash ? scan_points(at, &black) : 0;
    if (second && white + black == HALF_POINTS_IN_GAME && ends_word(at[second]))
        return (size_t)(at - text) + second;
    /* A draw may be given by one side's share. */
    return white == 1 && *text != '0' && !second && ends_word(text[first]) ? first : 0;
}

size_t pgn_scan_nag(const char *text) {
    static const char *const VERDICTS[] = {"=",      "+=",     "=+",     "+/=",    "=/+",
                                           "+-",     "-+",     "+/-",    "-/+",    "\u00B1",
                                           "\u2213", "\u2A72", "\u2A71", "\u221E", "N"};
    if (*text == '!' || *text == '?') return strspn(text, "!?");
    if (*text == '$') return isdigit((unsigned char)text[1]) ? 1 + strspn(text + 1, DIGITS) : 0;
    if (starts_with_letter(text) && !ends_word(text[1])) return 0;
    for (size_t i = 0; i < COUNT_OF(VERDICTS); i++) {
        size_t length = scan_whole_word(text, VERDICTS[i]);
        if (length) return length;
    }
    return 0;
}
