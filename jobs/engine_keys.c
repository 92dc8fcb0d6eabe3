#include "jobs/engine_keys.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "engine/players/engine_protocol.h"
#include "jobs/document.h"
#include "jobs/job.h"
#include "jobs/node_value.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

enum { PROTOCOLS_MAX = 8 };

/* Drops `./` and doubled slashes. Links and `..` stay: a program may go by the name that it was
 * started under, and only the file system knows where `..` leads. */
static void tidy_path(char *path) {
    char *out = path;
    for (const char *in = path; *in; in++) {
        bool after_slash = out > path && out[-1] == '/';
        if (after_slash && (*in == '/' || (*in == '.' && (in[1] == '/' || !in[1])))) continue;
        *out++ = *in;
    }
    if (out > path + 1 && out[-1] == '/') out--;
    *out = '\0';
}

/* Workers and a later `resume` are in other folders. */
static bool read_absolute_path(const Node *node, char **path, Error *err) {
    if (!node) return true;
    char *given = NULL;
    if (!node_path(node, &given, err)) return false;
    free(*path);
    *path = path_absolute(given);
    free(given);
    if (**path != '/')
        return node_fault(node, err, "is relative, but the current folder is unknown: %s",
                          strerror(errno));
    tidy_path(*path);
    if (strlen(*path) >= PATH_MAX)
        return node_fault(node, err, "is too long; a path has %d bytes at most", PATH_MAX - 1);
    return text_is_printable(*path, strlen(*path)) ||
           node_fault(node, err, "lies in a folder whose name is not printable UTF-8; move it");
}

bool engine_keys_read_command(const Node *node, EngineSpec *engine, Error *err) {
    const char *text = NULL;
    if (!node) return true;
    if (!node_name(node, PATH_MAX - 1, &text, err)) return false;
    const char *file = path_file_name(text);
    if (!file[strspn(file, ". ")])
        return node_fault(node, err, "is \"%.200s\", a folder; give the program's file", text);
    if (file != text) return read_absolute_path(node, &engine->command, err);
    free(engine->command);
    engine->command = memory_text(text);
    return true;
}

/* One value, which may be empty. A line break in it would be a command of its own. */
static bool check_value(const Node *node, Error *err) {
    const char *text = node->text;
    if (node->type != NODE_TEXT) return node_text(node, &text, err);
    return !text[strspn(text, " ")] && strlen(text) <= ENGINE_VALUE_MAX
               ? true
               : node_name(node, ENGINE_VALUE_MAX, &text, err);
}

static bool check_size(const Node *node, size_t count, size_t count_max, size_t bytes, Error *err) {
    if (count > count_max)
        return node_fault(node, err, "has %zu entries; use %zu at most", count, count_max);
    return bytes <= ENGINE_LIST_BYTES_MAX ||
           node_fault(node, err, "comes to %zu bytes; use %d at most", bytes,
                      ENGINE_LIST_BYTES_MAX);
}

static bool read_args(const Node *list, EngineSpec *engine, Error *err) {
    if (!list) return true;
    if (list->type != NODE_LIST)
        return node_fault(list, err, "is not a list; write each word apart, like [--threads, 2]");
    size_t bytes = 0;
    for (const Node *arg = list->first; arg; arg = arg->next) {
        if (!check_value(arg, err)) return false;
        bytes += strlen(arg->text);
    }
    if (!check_size(list, (size_t)list->count, ENGINE_ARGS_MAX, bytes, err)) return false;
    while (engine->arg_count) free(engine->args[--engine->arg_count]);
    free(engine->args);
    engine->args = memory_new((size_t)list->count, sizeof *engine->args);
    for (const Node *arg = list->first; arg; arg = arg->next)
        engine->args[engine->arg_count++] = memory_text(arg->text);
    return true;
}

static bool check_setting_name(const Node *node, const char *example, Error *err) {
    const char *name = node->key;
    if (!name[strspn(name, " ")] || !text_is_printable(name, strlen(name)))
        return node_error(node, err, "a name in %s is blank or holds a control character",
                          node->parent->key);
    if (strstr(name, "\u00A0"))
        return node_error(node, err, "\"%.60s\" holds a no-break space; retype the spaces", name);
    if (strlen(name) > DOCUMENT_KEY_BYTES_MAX)
        return node_error(node, err, "this name is too long; use %d bytes at most",
                          DOCUMENT_KEY_BYTES_MAX);
    /* No protocol forbids these in an option's name, but there they come with a value. */
    bool is_env = strcmp(node->parent->key, "env") == 0;
    if (strpbrk(name, is_env ? "=" : "=:") && (is_env || !*node->text))
        return node_error(node, err, "\"%s\" is not a name and a value; write it like %s", name,
                          example);
    return true;
}

static bool read_settings(const Node *map, const char *example, Settings *settings, Error *err) {
    if (!map || (map->type == NODE_TEXT && !*map->text)) return true;
    if (map->type != NODE_MAP)
        return node_fault(map, err, "is not a map; give names and values, like %s", example);
    for (const Node *node = map->first; node; node = node->next) {
        if (!check_setting_name(node, example, err)) return false;
        if (node->type == NODE_NULL) continue;
        if (!check_value(node, err)) return false;
        settings_put(settings, &(Setting){.name = (char *)node->key, .value = (char *)node->text});
    }
    size_t bytes = 0;
    for (size_t i = 0; i < settings->count; i++)
        bytes += strlen(settings->items[i].name) + strlen(settings->items[i].value);
    return check_size(map, settings->count, ENGINE_SETTINGS_MAX, bytes, err);
}

bool engine_keys_read_options(const Node *map, EngineSpec *engine, Error *err) {
    return read_settings(node_get(map, "options"), "{Hash: 16}", &engine->options, err);
}

bool engine_keys_read(const Node *map, EngineSpec *engine, Error *err) {
    return read_args(node_get(map, "args"), engine, err) &&
           read_absolute_path(node_get(map, "dir"), &engine->dir, err) &&
           read_settings(node_get(map, "env"), "{LANG: C}", &engine->env, err) &&
           engine_keys_read_options(map, engine, err);
}

const EngineProtocol *engine_keys_find_protocol(const Rules *rules, const char *name, Error *err) {
    const char *names[PROTOCOLS_MAX + 1] = {0};
    for (size_t i = 0; i < PROTOCOLS_MAX && rules->protocols[i]; i++)
        names[i] = rules->protocols[i]->name;
    int found = name ? text_index(name, names) : 0;
    if (found >= 0) return rules->protocols[found];
    error_input(err, "%s has no protocol \"%.60s\"", rules->name, name);
    error_add_suggestion(err, name, names);
    return NULL;
}

/* Only a number that reads back as the same text becomes one: not 007, nor one that a reader of
 * JSON might round. */
static json_t *value_to_json(const char *text) {
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0) return json_boolean(*text == 't');
    int64_t number = 0;
    char again[sizeof "-9223372036854775808"] = "";
    if (text_to_integer(text, &number) && number >= -JOB_SEED_MAX && number <= JOB_SEED_MAX)
        snprintf(again, sizeof again, "%" PRId64, number);
    return *text && strcmp(again, text) == 0 ? json_integer(number) : json_string(text);
}

json_t *settings_to_json(const Settings *settings) {
    json_t *object = json_object();
    for (size_t i = 0; i < settings->count; i++)
        json_object_set_new(object, settings->items[i].name,
                            value_to_json(settings->items[i].value));
    return object;
}

static void write_program(const EngineSpec *engine, json_t *object) {
    json_object_set_new(object, "command", json_string(engine->command));
    if (engine->arg_count) {
        json_t *args = json_array();
        for (size_t i = 0; i < engine->arg_count; i++)
            json_array_append_new(args, json_string(engine->args[i]));
        json_object_set_new(object, "args", args);
    }
    json_object_set_new(object, "protocol", json_string(engine->protocol->name));
    if (engine->dir) json_object_set_new(object, "dir", json_string(engine->dir));
    if (engine->env.count) json_object_set_new(object, "env", settings_to_json(&engine->env));
}

void engine_keys_write(const EngineSpec *engine, json_t *object) {
    if (engine->entry)
        json_object_set_new(object, "engine", json_string(engine->entry));
    else
        write_program(engine, object);
    if (engine->options.count)
        json_object_set_new(object, "options", settings_to_json(&engine->options));
    if (engine->restart) json_object_set_new(object, "restart", json_true());
}
