#include "store/db_mistake.h"

#include "base/table.h"
#include "base/text.h"

enum { SHOWN_EACH_SIDE = 40 };

static bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

/* Up to `count` characters on, stopping at any of `stops`. */
static const char *step_forward(const char *at, int count, const char *stops) {
    for (; count > 0 && !strchr(stops, *at); count--)
        for (at++; is_continuation(*at);) at++;
    return at;
}

static const char *step_back_in_line(const char *text, const char *at, int count) {
    for (; count > 0 && at > text && at[-1] != '\n'; count--)
        for (at--; at > text && is_continuation(*at);) at--;
    return at;
}

static void add_shown(Buffer *out, const char *from, const char *to) {
    while (from < to) {
        const char *tab = memchr(from, '\t', (size_t)(to - from)), *end = tab ? tab : to;
        text_add_printable(out, from, (size_t)(end - from));
        if (tab) buffer_add_char(out, ' ');
        from = tab ? tab + 1 : to;
    }
}

static void point_at(const char *sql, const char *place, Error *err) {
    int line = 1;
    for (const char *at = sql; at < place; at++) line += *at == '\n';
    const char *from = step_back_in_line(sql, place, SHOWN_EACH_SIDE);
    const char *to = step_forward(place, SHOWN_EACH_SIDE, "\r\n");

    Buffer shown = {0};
    buffer_add_format(&shown, "line %d: %s", line, from > sql && from[-1] != '\n' ? "..." : "");
    add_shown(&shown, from, place);
    int column = (int)table_text_width(buffer_text(&shown));
    add_shown(&shown, place, to);
    if (!strchr("\r\n", *to)) buffer_add_text(&shown, "...");

    int message_length = (int)strcspn(err->text, "\n");
    error_set(err, err->kind, "%.*s\n%s\n%*s^%s", message_length, err->text, buffer_text(&shown),
              column, "", err->text + message_length);
    buffer_free(&shown);
}

bool db_explain_mistake(const Db *db, const char *sql, int offset, Error *err) {
    if (!db_error_is_mistake(db)) return false;
    err->kind = ERROR_INPUT;
    int position = db_error_position(db) - offset;
    if (position > 0) point_at(sql, step_forward(sql, position - 1, ""), err);
    return false;
}
