#include "jobs/node_value.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/time.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <strings.h>

enum { KEYS_MAX = 64, NUMBER_TEXT_SIZE = 64 };

void node_add_subject(const Node *node, Error *err) {
    if (node->key)
        node_error(node, err, "%s %s", node->key, err->text);
    else if (node->parent && node->parent->key)
        node_error(node, err, "an entry of %s %s", node->parent->key, err->text);
    else
        node_error(node, err, "this %s", err->text);
}

static bool is_empty(const Node *node) {
    return node->type == NODE_NULL || (node->type == NODE_TEXT && !*node->text);
}

static bool unknown_key(const Node *child, const char *const *keys, Error *err) {
    node_error(child, err, "unknown key \"%s\"", child->key);
    if (strstr(child->key, "\xC2\xA0"))
        return error_input(err, "%s; it holds a no-break space, so retype the spaces", err->text);
    if (strpbrk(child->key, ":="))
        return error_input(err, "%s; write key: value, with a space after the colon", err->text);
    return error_suggest(err, child->key, keys);
}

bool node_check_keys(const Node *node, const char *const *keys, Error *err) {
    if (!node || is_empty(node)) return true;
    if (node->type != NODE_MAP)
        return node_fault(node, err, "is %s; give it keys, like {%s: ...}",
                          node->type == NODE_LIST ? "a list" : "a single value", keys[0]);
    for (const Node *child = node->first; child; child = child->next)
        if (text_index(child->key, keys) < 0) return unknown_key(child, keys, err);
    return true;
}

bool node_check_keys_of(const Node *node, const char *const *keys, const char *const *more_keys,
                        Error *err) {
    const char *all[KEYS_MAX + 1] = {0};
    size_t count = 0;
    for (; *keys && count < KEYS_MAX; keys++) all[count++] = *keys;
    for (; *more_keys && count < KEYS_MAX; more_keys++) all[count++] = *more_keys;
    REQUIRE(!*keys && !*more_keys);
    return node_check_keys(node, all, err);
}

bool node_is(const Node *node, const char *word) {
    return node && node->type == NODE_TEXT && strcasecmp(node->text, word) == 0;
}

bool node_text(const Node *node, const char **text, Error *err) {
    if (!node) return true;
    if (is_empty(node)) return node_fault(node, err, "has no value; give it one, or leave it out");
    if (node->type != NODE_TEXT)
        return node_fault(node, err, "is a %s; give it a single value",
                          node->type == NODE_LIST ? "list" : "map");
    *text = node->text;
    return true;
}

bool node_name(const Node *node, size_t bytes_max, const char **name, Error *err) {
    if (!node) return true;
    if (!node_text(node, name, err)) return false;
    size_t length = strlen(*name);
    if (length > bytes_max)
        return node_fault(node, err, "is %zu bytes long; use %zu at most", length, bytes_max);
    if (!text_is_printable(*name, length))
        return node_fault(node, err, "holds a line break or another control character; remove it");
    if (!(*name)[strspn(*name, " ")]) return node_fault(node, err, "is blank; give it a word");
    return true;
}

bool node_choice(const Node *node, const char *const *names, int *index, Error *err) {
    const char *text = NULL;
    if (!node) return true;
    if (!node_text(node, &text, err)) return false;
    int found = text_index(text, names);
    if (found < 0) {
        node_fault(node, err, "cannot be \"%.60s\"", text);
        return error_suggest(err, text, names);
    }
    *index = found;
    return true;
}

bool node_switch(const Node *node, bool *value, Error *err) {
    const char *text = NULL;
    if (!node) return true;
    if (!node_text(node, &text, err)) return false;
    *value = node_is(node, "true") || node_is(node, "yes") || node_is(node, "on");
    return *value || node_is(node, "false") || node_is(node, "no") || node_is(node, "off") ||
           node_fault(node, err, "is \"%.60s\"; use true or false", text);
}

/* A double holds every whole number within the bounds, and puts all others beyond them. */
static bool parse_whole(const char *text, double *value) {
    char digits[NUMBER_TEXT_SIZE] = "";
    if (strlen(text) >= sizeof digits) return false;
    for (size_t i = 0, count = 0; text[i]; i++)
        if (text[i] != '_' || i == 0 || !isdigit((unsigned char)text[i - 1]))
            digits[count++] = text[i];
    /* 10.000 is ten to some people and ten thousand to others. */
    const char *point = strchr(digits, '.');
    if (point && strcmp(point, ".0") != 0 && !strpbrk(point, "eE")) return false;
    return text_to_real(digits, value) && *value == floor(*value);
}

bool node_integer(const Node *node, int64_t least, int64_t most, int64_t *value, Error *err) {
    const char *text = NULL;
    double number = 0;
    if (!node) return true;
    if (!node_text(node, &text, err)) return false;
    if (!parse_whole(text, &number))
        return node_fault(node, err, "is \"%.60s\"; use a whole number, in digits alone", text);
    if (number < (double)least)
        return node_fault(node, err, "is %s; use %" PRId64 " or more", text, least);
    if (number > (double)most)
        return node_fault(node, err, "is %s; use %" PRId64 " at most", text, most);
    *value = (int64_t)number;
    return true;
}

bool node_int(const Node *node, int least, int most, int *value, Error *err) {
    int64_t wide = *value;
    if (!node_integer(node, least, most, &wide, err)) return false;
    *value = (int)wide;
    return true;
}

bool node_real(const Node *node, double *value, Error *err) {
    const char *text = NULL;
    if (!node) return true;
    if (!node_text(node, &text, err)) return false;
    char digits[NUMBER_TEXT_SIZE] = "";
    if (text_to_real(text, value)) snprintf(digits, sizeof digits, "%.15g", *value);
    return text_to_real(digits, value) ||
           node_fault(node, err, "is \"%.60s\"; use a number, such as 0.5", text);
}

bool node_duration(const Node *node, int64_t least_ms, int64_t *duration_ms, Error *err) {
    const char *text = NULL;
    if (!node) return true;
    if (!node_text(node, &text, err)) return false;
    if (!time_parse_duration(text, duration_ms, err)) return node_fault(node, err, "%s", err->text);
    return *duration_ms >= least_ms ||
           node_fault(node, err, "is %.60s; use %" PRId64 "ms or more", text, least_ms);
}

bool node_path(const Node *node, char **path, Error *err) {
    const char *text = NULL;
    if (!node) return true;
    if (!node_text(node, &text, err)) return false;
    const char *folder = node->origin.folder;
    if (!folder) {
        *path = memory_text(text);
        return true;
    }
    if (strlen(text) >= PATH_MAX)
        return node_fault(node, err, "is too long; a path has %d bytes at most", PATH_MAX - 1);
    if (!text_is_printable(text, strlen(text)))
        return node_fault(node, err,
                          "holds a control character; between double quotes a \\ starts an escape, "
                          "so write a path with /");
    if (strncmp(text, "~/", 2) == 0) {
        folder = getenv("HOME");
        if (!folder || !*folder)
            return node_fault(node, err, "starts with ~, but HOME is not set; give the whole path");
        *path = memory_format("%s%s", folder, text + 1);
    } else {
        *path = memory_format("%s%s", *text == '/' ? "" : folder, text);
    }
    return true;
}

const Node *node_first_value(const Node *node) {
    return node && node->type == NODE_LIST ? node->first : node;
}

const Node *node_next_value(const Node *node, const Node *value) {
    return value == node ? NULL : value->next;
}

bool node_check_count(const Node *node, int most, Error *err) {
    if (!node || node->type != NODE_LIST) return true;
    if (!node->count) return node_fault(node, err, "is an empty list; fill it, or leave it out");
    return node->count <= most ||
           node_fault(node, err, "lists %d; use %d at most", node->count, most);
}
