#include "engine/letters.h"

#include "base/text.h"

#include <stdio.h>

Quote letters_quote(const char *text, size_t length) {
    bool is_cut = length > QUOTE_BYTES_MAX;
    Buffer printable = {0};
    text_add_printable(&printable, text, is_cut ? QUOTE_BYTES_MAX : length);
    Quote quote;
    snprintf(quote.text, sizeof quote.text, "%s%s", buffer_text(&printable), is_cut ? "..." : "");
    buffer_free(&printable);
    return quote;
}
