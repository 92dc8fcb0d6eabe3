/* Reading documents. A key that is missing or null, like a NULL object, gives "", 0 or false. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static inline const char *field_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}
static inline bool field_is(const json_t *object, const char *key, const char *text) {
    return strcmp(field_text(object, key), text) == 0;
}
static inline int64_t field_integer(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}
static inline double field_number(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}
static inline bool field_is_true(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}
