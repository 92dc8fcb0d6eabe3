/* Reading an object's members. The object may be NULL, and the member missing or null. */
#pragma once

#include <jansson.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* These give 0, false or "" if it has no value. */

static inline int64_t json_integer_at(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static inline double json_number_at(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static inline bool json_true_at(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

static inline const char *json_text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static inline bool json_text_is(const json_t *object, const char *key, const char *text) {
    return strcmp(json_text_at(object, key), text) == 0;
}

/* These tell the lack of a value apart. */

static inline double json_number_or_nan(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

static inline const char *json_text_or_null(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}
