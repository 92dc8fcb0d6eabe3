#include "dashboards/data/query.h"

#include "analytics/json_member.h"
#include "base/text.h"

static bool refuse_word(const char *what, const char *word, const char *const *known, Error *err) {
    Buffer text = {0};
    buffer_add_format(&text, "unknown %s \"", what);
    text_add_printable(&text, word, strnlen(word, 60));
    buffer_add_text(&text, "\"; ");
    if (*known)
        text_add_suggestion(&text, word, known);
    else
        buffer_add_text(&text, "this takes none");
    error_input(err, "%s", buffer_text(&text));
    buffer_free(&text);
    return false;
}

bool query_check(const json_t *query, const char *const *names, Error *err) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)query, name, value) {
        if (text_index(name, names) < 0) return refuse_word("parameter", name, names, err);
        if (!json_is_string(value)) continue;
        if (json_string_length(value) > QUERY_TEXT_MAX)
            return error_input(err, "%s is too long; use %d bytes at most", name, QUERY_TEXT_MAX);
        if (!text_is_valid(json_string_value(value), json_string_length(value)))
            return error_input(err, "%s must be UTF-8, without a NUL", name);
    }
    return true;
}

const char *query_text(const json_t *query, const char *name) {
    const char *text = json_text_or_null(query, name);
    return text && *text ? text : NULL;
}

bool query_integer(const json_t *query, const char *name, int64_t least, int64_t most,
                   int64_t *value, Error *err) {
    const json_t *given = json_object_get(query, name);
    const char *text = query_text(query, name);
    if (!text && !json_is_integer(given)) return true;
    int64_t number = json_integer_value(given);
    if ((text && !text_to_integer(text, &number)) || number < least || number > most)
        return error_input(err, "%s must be a whole number from %lld to %lld", name,
                           (long long)least, (long long)most);
    *value = number;
    return true;
}

bool query_choice(const json_t *query, const char *name, const char *const *choices, int *value,
                  Error *err) {
    const char *text = query_text(query, name);
    if (!text) return true;
    int index = text_index(text, choices);
    if (index < 0) return refuse_word(name, text, choices, err);
    *value = index;
    return true;
}
