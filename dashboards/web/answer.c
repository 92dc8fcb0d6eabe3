#include "dashboards/web/answer.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

Answer answer_take_document(json_t *document) {
    char *body = json_dumps(document, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    REQUIRE(body);
    json_decref(document);
    return (Answer){200, body};
}

Answer answer_error(unsigned status, const char *format, ...) {
    char message[ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    for (char *c = message; (c = strpbrk(c, "\n\t"));) *c = ' ';

    Buffer printable = {0}, body = {0};
    text_add_printable(&printable, message, strlen(message));
    buffer_add_text(&body, "{\"error\":");
    text_add_json(&body, buffer_text(&printable));
    buffer_add_text(&body, "}\n");
    buffer_free(&printable);
    return (Answer){status, buffer_take(&body)};
}
