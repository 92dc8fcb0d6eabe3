#include "jobs/player_spec.h"

#include "base/memory.h"
#include "base/text.h"
#include "jobs/node_value.h"
#include "jobs/time_control.h"

#include <inttypes.h>

static const char *const OWN_KEYS[] = {"name", NULL};
static const char *const SHARED_KEYS[] = {"bot",   "tc",         "movetime", "depth",
                                          "nodes", "timemargin", NULL};

static bool read_tc(const Node *node, TimeControl *tc, Error *err) {
    const char *text = NULL;
    if (!node) return true;
    if (!node_text(node, &text, err)) return false;
    return time_control_parse(text, tc, err) || node_fault(node, err, "%s", err->text);
}

/* Where a player's key gets its value. `none` lifts a limit that `each` sets. */
static const Node *limit_node(const Node *node, const Node *each, const char *key) {
    const Node *value = node_get(node, key);
    if (!value) value = node_get(each, key);
    return node_is(value, "none") ? NULL : value;
}

static bool read_limits(const Node *node, const Node *each, Limits *limits, Error *err) {
    return read_tc(limit_node(node, each, "tc"), &limits->tc, err) &&
           node_duration(limit_node(node, each, "movetime"), 1, &limits->movetime_ms, err) &&
           node_int(limit_node(node, each, "depth"), 1, LIMITS_DEPTH_MAX, &limits->depth, err) &&
           node_integer(limit_node(node, each, "nodes"), 1, LIMITS_NODES_MAX, &limits->nodes,
                        err) &&
           node_duration(limit_node(node, each, "timemargin"), 0, &limits->timemargin_ms, err);
}

static bool read_bot(const Node *node, const Rules *rules, const Bot **bot, Error *err) {
    const char *name = NULL;
    if (!node) return true;
    if (!node_text(node, &name, err)) return false;
    *bot = bot_find(rules, name, err);
    return *bot || node_locate(node, err);
}

/* A mistake in `each` is one even while every player overrides it. */
static bool check_each(const Node *each, const Rules *rules, Error *err) {
    PlayerSpec unused = {0};
    return node_check_keys(each, SHARED_KEYS, err) &&
           read_bot(node_get(each, "bot"), rules, &unused.bot, err) &&
           read_limits(each, NULL, &unused.limits, err);
}

static const Node *bot_node(const Node *node, const Node *each) {
    if (node->type != NODE_MAP) return node;
    const Node *bot = node_get(node, "bot");
    return bot ? bot : node_get(each, "bot");
}

static const char *wanted_name(const Node *node, const Node *each) {
    const Node *name = node_get(node, "name");
    if (!name) name = bot_node(node, each);
    return name ? name->text : "";
}

bool player_spec_read(const Node *node, const Node *each, const Rules *rules, PlayerSpec *player,
                      Error *err) {
    *player = (PlayerSpec){0};
    if (!check_each(each, rules, err)) return false;
    if (node->type == NODE_MAP && !node_check_keys_of(node, OWN_KEYS, SHARED_KEYS, err))
        return false;
    if (!read_bot(bot_node(node, each), rules, &player->bot, err)) return false;
    if (!player->bot)
        return node_error(node, err, "this player names no bot; add one, like bot: %s",
                          rules->bots[0].name);
    const char *name = player->bot->name;
    if (!node_name(node_get(node, "name"), PLAYER_NAME_MAX, &name, err)) return false;
    player->name = memory_text(name);
    return read_limits(node, each, &player->limits, err);
}

void player_spec_clear(PlayerSpec *player) {
    free(player->name);
    *player = (PlayerSpec){0};
}

const char **player_specs_names(Document *document, const Node *list, const Node *each) {
    const char **names = memory_new((size_t)list->count + 1, sizeof *names);
    int count = 0;
    for (const Node *node = list->first; node; node = node->next)
        names[count++] = wanted_name(node, each);
    /* A suffix steps over any name that is written out, even further down the list. */
    for (int i = 0; i < count; i++) {
        const char *wanted = names[i];
        int suffix = 2;
        for (int twin = i + 1; twin < count; twin++) {
            if (strcmp(names[twin], wanted) != 0) continue;
            const char *name = NULL;
            do name = document_take(document, memory_format("%.200s-%d", wanted, suffix++));
            while (text_index(name, names) >= 0);
            names[twin] = name;
        }
    }
    return names;
}

bool player_specs_read(const Node *list, const Node *each, const Rules *rules, PlayerSpec *players,
                       Error *err) {
    PlayerSpec *player = players;
    for (const Node *node = list->first; node; node = node->next)
        if (!player_spec_read(node, each, rules, player++, err)) return false;

    Document *strings = document_new();
    const char **names = player_specs_names(strings, list, each);
    bool read = true;
    int i = 0;
    for (const Node *node = list->first; node && read; node = node->next, i++) {
        free(players[i].name);
        players[i].name = memory_text(names[i]);
        read = strlen(names[i]) <= PLAYER_NAME_MAX ||
               node_error(node, err, "this name is taken, and too long for a suffix; change it");
    }
    free(names);
    document_free(strings);
    return read;
}

static void set_duration(json_t *object, const char *key, int64_t duration_ms) {
    if (duration_ms) json_object_set_new(object, key, json_sprintf("%" PRId64 "ms", duration_ms));
}

json_t *limits_to_json(const Limits *limits) {
    json_t *object = json_object();
    if (limits_have_tc(limits)) {
        Buffer tc = {0};
        time_control_format(&tc, limits->tc);
        json_object_set_new(object, "tc", json_string(buffer_text(&tc)));
        buffer_free(&tc);
    }
    set_duration(object, "movetime", limits->movetime_ms);
    if (limits->depth) json_object_set_new(object, "depth", json_integer(limits->depth));
    if (limits->nodes) json_object_set_new(object, "nodes", json_integer(limits->nodes));
    set_duration(object, "timemargin", limits->timemargin_ms);
    return object;
}

json_t *player_spec_to_json(const PlayerSpec *player) {
    json_t *object = json_pack("{ss ss}", "name", player->name, "bot", player->bot->name);
    json_t *limits = limits_to_json(&player->limits);
    json_object_update(object, limits);
    json_decref(limits);
    return object;
}
