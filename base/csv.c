#include "base/csv.h"

#include <stdbool.h>

/* Where the decimal mark is a comma, a spreadsheet splits at these. It then meets our quotes in
 * mid-cell and ignores them, so what follows each may start a cell too. */
#define OTHER_SEPARATORS ";\t\r\n"

/* `skipped` is what a spreadsheet may strip from the front. */
static bool starts_formula(const char *text, const char *skipped) {
    static const char *const SIGNS[] = {"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"};
    text += strspn(text, skipped);
    for (size_t i = 0; i < sizeof SIGNS / sizeof *SIGNS; i++)
        if (*text == *SIGNS[i] && strncmp(text, SIGNS[i], strlen(SIGNS[i])) == 0) return true;
    return false;
}

void csv_add_text(Buffer *out, const char *text) {
    bool quoted = !*text || strpbrk(text, "\"," OTHER_SEPARATORS);
    if (quoted) buffer_add_char(out, '"');
    if (starts_formula(text, " ")) buffer_add_char(out, '\'');
    for (const char *mark; quoted && (mark = strpbrk(text, "\"" OTHER_SEPARATORS));
         text = mark + 1) {
        buffer_add(out, text, (size_t)(mark + 1 - text));
        if (*mark == '"')
            buffer_add_char(out, '"');
        else if (starts_formula(mark + 1, " \""))
            buffer_add_char(out, '\'');
    }
    buffer_add_text(out, text);
    if (quoted) buffer_add_char(out, '"');
}
