#include "cli/match/flag.h"

#include "base/memory.h"
#include "base/text.h"
#include "jobs/node_value.h"

#include <ctype.h>

bool flag_starts(const char *word) { return word[0] == '-' && !isdigit((unsigned char)word[1]); }

Origin flag_origin(const Flag *flag) { return (Origin){.source = flag->name, .folder = ""}; }

static Origin word_origin(const Flag *flag, int index) {
    char *source = memory_format("%s %.200s", flag->name, flag->words[index]);
    return (Origin){.source = document_take(flag->document, source), .folder = ""};
}

bool flag_bare(const Flag *flag, Error *err) {
    return flag->count == 0 ||
           origin_error(word_origin(flag, 0), err, "%s takes no value", flag->name);
}

bool flag_value(const Flag *flag, FlagPair *pair, Error *err) {
    if (flag->count != 1)
        return origin_error(flag_origin(flag), err, "give it one value, not %d", flag->count);
    *pair = (FlagPair){flag->name + 1, flag->words[0], word_origin(flag, 0)};
    return true;
}

bool flag_phrase(const Flag *flag, const char **phrase, Error *err) {
    if (flag->count == 0) return origin_error(flag_origin(flag), err, "give it a value");
    Buffer text = {0};
    for (int i = 0; i < flag->count; i++)
        buffer_add_format(&text, "%s%s", i ? " " : "", flag->words[i]);
    *phrase = document_take(flag->document, buffer_take(&text));
    return true;
}

static bool is_among(const char *key, const char *const *keys) {
    for (; *keys; keys++) {
        size_t length = strlen(*keys);
        if (strncmp(key, *keys, length) == 0 && (!key[length] || (*keys)[length - 1] == '.'))
            return true;
    }
    return false;
}

bool flag_pair(const Flag *flag, int index, const char *const *keys, FlagPair *pair, Error *err) {
    const char *word = flag->words[index];
    size_t length = strcspn(word, "=");
    *pair = (FlagPair){document_take(flag->document, memory_text_part(word, length)),
                       word + length + (word[length] == '='), word_origin(flag, index)};
    if (is_among(pair->key, keys))
        return word[length] || origin_error(pair->origin, err,
                                            "write KEY=VALUE, in quotes if there are spaces in it");
    Buffer remedy = {0};
    text_add_suggestion(&remedy, pair->key, keys);
    origin_error(pair->origin, err, "\"%.60s\" is not supported; %s", pair->key,
                 buffer_text(&remedy));
    buffer_free(&remedy);
    return false;
}

bool flag_pair_is(const FlagPair *pair, const char *key) { return strcmp(pair->key, key) == 0; }

static Node as_node(const FlagPair *pair) {
    return (Node){.type = NODE_TEXT, .origin = pair->origin, .key = pair->key, .text = pair->value};
}

bool flag_pair_integer(const FlagPair *pair, int64_t least, int64_t most, int64_t *value,
                       Error *err) {
    const Node node = as_node(pair);
    return node_integer(&node, least, most, value, err);
}

bool flag_pair_choice(const FlagPair *pair, const char *const *names, int *index, Error *err) {
    const Node node = as_node(pair);
    int unused = 0;
    return node_choice(&node, names, index ? index : &unused, err);
}

bool flag_pair_switch(const FlagPair *pair, bool *value, Error *err) {
    const Node node = as_node(pair);
    return node_switch(&node, value, err);
}

void flag_put(const Flag *flag, Node *map, const char *key, const char *text, Origin origin) {
    Node *old = node_find(map, key), *node = node_new_text(flag->document, text, origin);
    if (old)
        node_replace(old, node);
    else
        node_append(map, key, node);
}

Node *flag_branch(const Flag *flag, Node *map, const char *key, NodeType type) {
    Node *branch = node_find(map, key);
    if (branch) return branch;
    branch = node_new(flag->document, type, flag_origin(flag));
    node_append(map, key, branch);
    return branch;
}
