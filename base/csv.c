#include "base/csv.h"

#include <stdbool.h>

void csv_add_text(Buffer *out, const char *text) {
    /* Where the decimal mark is a comma, a spreadsheet splits at a semicolon or a tab. */
    bool quoted = !*text || strpbrk(text, "\",;\t\r\n");
    if (quoted) buffer_add_char(out, '"');
    if (*text && strchr("=+-@\t\r", *text)) buffer_add_char(out, '\'');
    for (const char *quote; (quote = strchr(text, '"')); text = quote + 1) {
        buffer_add(out, text, (size_t)(quote - text));
        buffer_add_text(out, "\"\"");
    }
    buffer_add_text(out, text);
    if (quoted) buffer_add_char(out, '"');
}
