#include "jobs/overrides.h"

#include "base/memory.h"
#include "base/text.h"
#include "jobs/document.h"
#include "jobs/node_value.h"
#include "jobs/player_spec.h"

typedef struct {
    Document *document;
    Node *root;
    Origin origin;
    Error *err;
} Edit;

/* Keys that cannot stand together: setting the first removes the second from the same map. */
static const struct {
    const char *key;
    const char *rival;
} RIVALS[] = {
    {"games", "rounds"},       {"rounds", "games"},       {"file", "random_plies"},
    {"random_plies", "file"},  {"random_plies", "order"}, {"random_plies", "plies"},
    {"random_plies", "start"}, {"bot", "command"},        {"bot", "engine"},
    {"command", "bot"},        {"command", "engine"},     {"engine", "bot"},
    {"engine", "command"},     {"tree", "file"},          {"file", "tree"},
    {"tree", "random_plies"},  {"random_plies", "tree"},
};

static bool has_key(const Node *node, const char *key) {
    return node->key && strcmp(node->key, key) == 0;
}

/* The key that a single value in this place is short for, or NULL. */
static const char *short_form_key(const Node *node) {
    if (has_key(node, "openings")) return "file";
    static const char *const ROLES[] = {"opponent", "learner", "fallback", "analyst", NULL};
    if (node->key && text_index(node->key, ROLES) >= 0) return "bot";
    return !node->key && has_key(node->parent, "players") ? "bot" : NULL;
}

/* Makes `node` something that a path can go on into. */
static Node *open_up(Edit *edit, Node *node) {
    if (node->type == NODE_MAP || node->type == NODE_LIST) return node;
    bool holds_value = *node->text && !node_is(node, "none");
    const char *key = short_form_key(node);
    if (holds_value && !key) {
        origin_error(edit->origin, edit->err, "%s is a single value, with no keys under it",
                     node->key ? node->key : "that entry");
        return NULL;
    }
    Node *map = node_new(edit->document, NODE_MAP, node->origin);
    node_replace(node, map);
    if (holds_value) node_append(map, key, node);
    return map;
}

/* Which of `names` the path starts with, or -1. A name may hold dots, so the longest wins. */
static int match_name(const char *path, const char *const *names, size_t *length) {
    int found = -1;
    for (int i = 0; names[i]; i++) {
        size_t size = strlen(names[i]);
        if (strncmp(path, names[i], size) != 0 || (path[size] && path[size] != '.')) continue;
        if (found >= 0 && size <= *length) continue;
        found = i;
        *length = size;
    }
    return found;
}

static void refuse_entry(Edit *edit, const Node *list, const char *word, const char *const *names) {
    Buffer remedy = {0};
    if (names && names[0])
        text_add_suggestion(&remedy, word, names);
    else
        buffer_add_format(&remedy, "it has %d, counted from 1", list->count);
    origin_error(edit->origin, edit->err, "%s has no entry \"%.100s\"; %s",
                 list->key ? list->key : "that list", word, buffer_text(&remedy));
    buffer_free(&remedy);
}

/* The entry that the path starts with: a player's name, else a position. */
static Node *find_entry(Edit *edit, const Node *list, const char *path, size_t *length) {
    const char **names = NULL;
    if (has_key(list, "players") && list->count <= JOB_PLAYERS_MAX)
        names = player_specs_names(edit->document, list, node_get(edit->root, "each"));
    int64_t position = names ? match_name(path, names, length) + 1 : 0;
    if (!position) {
        char *word = memory_text_part(path, *length);
        if (!text_to_integer(word, &position) || position < 1 || position > list->count) {
            refuse_entry(edit, list, word, names);
            position = 0;
        }
        free(word);
    }
    free(names);
    Node *entry = position ? list->first : NULL;
    while (entry && --position) entry = entry->next;
    return entry;
}

static Node *find_or_add_key(Edit *edit, Node *map, const char *path, size_t length) {
    const char *key = document_take(edit->document, memory_text_part(path, length));
    Node *child = node_find(map, key);
    if (child) return child;
    child = node_new(edit->document, NODE_NULL, edit->origin);
    node_append(map, key, child);
    return child;
}

/* Its keys are an engine's, not ours, and may hold dots. */
static bool holds_settings(const Node *map) {
    return has_key(map, "options") || has_key(map, "env");
}

static bool set_path(Edit *edit, const char *path, Node *value) {
    Node *node = edit->root;
    for (;;) {
        size_t length = holds_settings(node) ? strlen(path) : strcspn(path, ".");
        node = node->type == NODE_LIST ? find_entry(edit, node, path, &length)
                                       : find_or_add_key(edit, node, path, length);
        if (!node) return false;
        if (!path[length]) break;
        path += length + 1;
        node = open_up(edit, node);
        if (!node) return false;
    }
    node_replace(node, value);
    if (value->type == NODE_NULL || holds_settings(value->parent)) return true;
    for (size_t i = 0; i < COUNT_OF(RIVALS); i++)
        if (has_key(value, RIVALS[i].key)) node_remove(node_find(value->parent, RIVALS[i].rival));
    return true;
}

static bool apply_set(Edit *edit, const char *set) {
    const char *equals = strchr(set, '=');
    if (!equals || equals == set)
        return error_input(edit->err, "--set %.200s is not KEY=VALUE; write it like each.depth=3",
                           set);
    const char *path = document_take(edit->document, memory_text_part(set, (size_t)(equals - set)));
    edit->origin.source = document_take(edit->document, memory_format("--set %.200s", path));
    const char *text = equals + 1;
    Node *value = document_read_yaml(edit->document, text, strlen(text), edit->origin, edit->err);
    return value && set_path(edit, path, value);
}

/* `option` is the key with two dashes. */
static bool apply_option(Edit *edit, const char *option, const char *text) {
    edit->origin.source = option;
    return !text || set_path(edit, option + 2, node_new_text(edit->document, text, edit->origin));
}

bool overrides_apply(const JobOverrides *overrides, Document *document, Node *root, Error *err) {
    Edit edit = {.document = document, .root = root, .origin = {.folder = ""}, .err = err};
    for (const char *const *set = overrides->sets; set && *set; set++)
        if (!apply_set(&edit, *set)) return false;
    return apply_option(&edit, "--games", overrides->games) &&
           apply_option(&edit, "--seed", overrides->seed);
}
