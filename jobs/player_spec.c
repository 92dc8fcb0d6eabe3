#include "jobs/player_spec.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "engine/players/engine_protocol.h"
#include "jobs/engine_keys.h"
#include "jobs/node_value.h"
#include "jobs/shipment.h"
#include "jobs/time_control.h"

#include <inttypes.h>

#define SORT_KEYS "bot", "command", "engine"
#define LIMIT_KEYS "tc", "movetime", "depth", "nodes", "timemargin"
#define SHIP_KEYS "ship", "files", "shipped"
#define PROGRAM_KEYS "args", "protocol", "dir", "env", SHIP_KEYS
#define ENGINE_KEYS "options", "restart", "repeatable", "any_build", "timeout", "startup"

static const char *const OWN_KEYS[] = {"name", NULL};
static const char *const SHARED_KEYS[] = {SORT_KEYS, LIMIT_KEYS, PROGRAM_KEYS, ENGINE_KEYS, NULL};
static const char *const SORTS[] = {SORT_KEYS, NULL};
static const char *const NOT_FOR_BOTS[] = {PROGRAM_KEYS, ENGINE_KEYS, NULL};
static const char *const NOT_FOR_ENTRIES[] = {PROGRAM_KEYS, NULL};

static bool read_tc(const Node *node, TimeControl *tc, Error *err) {
    const char *text = NULL;
    if (!node) return true;
    if (!node_text(node, &text, err)) return false;
    return time_control_parse(text, tc, err) || node_fault(node, err, "%s", err->text);
}

/* Where a player's key gets its value. */
static const Node *value_node(const Node *node, const Node *each, const char *key) {
    const Node *value = node_get(node, key);
    return value ? value : node_get(each, key);
}

/* `none` lifts a limit that `each` sets. */
static const Node *limit_node(const Node *node, const Node *each, const char *key) {
    const Node *value = value_node(node, each, key);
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
    return *bot || node_error(node, err, "%s (an outside engine needs command:)", err->text);
}

static bool read_entry(const Node *node, EngineSpec *engine, Error *err) {
    const char *name = NULL;
    if (!node) return true;
    if (!node_name(node, ENGINE_ENTRY_MAX, &name, err)) return false;
    engine->entry = memory_text(name);
    return true;
}

static bool read_program(const Node *node, const Node *each, const Rules *rules, EngineSpec *engine,
                         Error *err) {
    const Node *protocol = value_node(node, each, "protocol");
    const char *name = NULL;
    if (!engine_keys_read_command(value_node(node, each, "command"), engine, err) ||
        !engine_keys_read(each, engine, err) || !engine_keys_read(node, engine, err) ||
        !shipment_read(value_node(node, each, "ship"), value_node(node, each, "files"),
                       node_get(node, "shipped"), engine, err) ||
        !node_text(protocol, &name, err))
        return false;
    engine->protocol = engine_keys_find_protocol(rules, name, err);
    return engine->protocol || (protocol && node_locate(protocol, err));
}

/* What a job may say of an engine wherever its program comes from, options apart. */
static bool read_handling(const Node *node, const Node *each, PlayerSpec *player, Error *err) {
    return node_switch(value_node(node, each, "restart"), &player->engine->restart, err) &&
           node_switch(value_node(node, each, "repeatable"), &player->repeatable, err) &&
           node_switch(value_node(node, each, "any_build"), &player->any_build, err) &&
           node_duration(value_node(node, each, "timeout"), 1, &player->limits.timeout_ms, err) &&
           node_duration(value_node(node, each, "startup"), 1, &player->limits.startup_ms, err);
}

/* The first child from `child` on that has a value and one of the `keys`. */
static const Node *next_among(const Node *child, const char *const *keys) {
    while (child && (child->type == NODE_NULL || text_index(child->key, keys) < 0))
        child = child->next;
    return child;
}

static const Node *first_among(const Node *map, const char *const *keys) {
    return map && map->type == NODE_MAP ? next_among(map->first, keys) : NULL;
}

static bool check_one_sort(const Node *map, Error *err) {
    const Node *first = first_among(map, SORTS);
    const Node *second = first ? next_among(first->next, SORTS) : NULL;
    return !second || node_fault(second, err, "cannot go with %s; keep one of them", first->key);
}

/* A mistake in `each` is one even while every player overrides it. */
static bool check_each(const Node *each, const Rules *rules, Error *err) {
    PlayerSpec unused = {.engine = memory_new(1, sizeof *unused.engine)};
    bool sound = node_check_keys(each, SHARED_KEYS, err) && check_one_sort(each, err) &&
                 read_bot(node_get(each, "bot"), rules, &unused.bot, err) &&
                 read_entry(node_get(each, "engine"), unused.engine, err) &&
                 read_program(each, NULL, rules, unused.engine, err) &&
                 read_handling(each, NULL, &unused, err) &&
                 read_limits(each, NULL, &unused.limits, err);
    player_spec_clear(&unused);
    return sound;
}

/* The value that says what the player is: its bot, its command or its engine. */
static const Node *sort_node(const Node *node, const Node *each) {
    if (node->type != NODE_MAP) return node;
    const Node *own = first_among(node, SORTS);
    return own ? own : first_among(each, SORTS);
}

static bool is_sort(const Node *sort, const char *key) {
    return sort->key && strcmp(sort->key, key) == 0;
}

static const char *wanted_name(const Node *node, const Node *each) {
    const Node *name = node_get(node, "name"), *sort = sort_node(node, each);
    if (name || !sort) return name ? name->text : "";
    return is_sort(sort, "command") ? path_file_name(sort->text) : sort->text;
}

static bool read_engine(const Node *node, const Node *each, const Rules *rules, PlayerSpec *player,
                        Error *err) {
    const Node *sort = sort_node(node, each), *stray = first_among(node, NOT_FOR_ENTRIES);
    EngineSpec *engine = player->engine = memory_new(1, sizeof *engine);
    if (!read_handling(node, each, player, err)) return false;
    if (is_sort(sort, "command")) return read_program(node, each, rules, engine, err);
    if (stray && text_index(stray->key, (const char *const[]){SHIP_KEYS, NULL}) >= 0)
        return node_fault(stray, err,
                          "is for a program of the job's own; use command in place of engine");
    if (stray)
        return node_fault(stray, err,
                          "is for the worker's catalogue to say; move it there, or use command in "
                          "place of engine");
    return read_entry(sort, engine, err) && engine_keys_read_options(each, engine, err) &&
           engine_keys_read_options(node, engine, err);
}

static bool read_sort(const Node *node, const Node *each, const Rules *rules, PlayerSpec *player,
                      Error *err) {
    const Node *sort = sort_node(node, each), *stray = first_among(node, NOT_FOR_BOTS);
    if (!sort)
        return node_error(node, err,
                          "this player names no bot, command or engine; add one, like bot: %s or "
                          "command: ./engine",
                          rules->bots[0].name);
    if (is_sort(sort, "command") || is_sort(sort, "engine"))
        return read_engine(node, each, rules, player, err);
    return read_bot(sort, rules, &player->bot, err) &&
           (!stray || node_fault(stray, err, "is for outside engines, not bots; remove it"));
}

static bool read_name(const Node *node, const Node *each, PlayerSpec *player, Error *err) {
    const char *name = wanted_name(node, each);
    if (!node_name(node_get(node, "name"), PLAYER_NAME_MAX, &name, err)) return false;
    if (strlen(name) > PLAYER_NAME_MAX)
        return node_error(node, err, "this command is too long for a player's name; add a name");
    player->name = memory_text(name);
    return true;
}

/* A bot has limits of its own. What an entry speaks is for a catalogue to say, so until then it is
 * enough that one of the game's protocols would do. */
static bool check_limited(const Node *node, const Rules *rules, const PlayerSpec *player,
                          Error *err) {
    if (player->bot) return true;
    const EngineProtocol *protocol = player->engine->protocol;
    for (size_t i = 1; !protocol && rules->protocols[i]; i++)
        if (engine_protocol_check_limits(rules->protocols[i], player, err)) return true;
    return engine_protocol_check_limits(protocol ? protocol : rules->protocols[0], player, err) ||
           node_error(node, err, "%s", err->text);
}

static bool read_player(const Node *node, const Node *each, const Rules *rules, PlayerSpec *player,
                        Error *err) {
    return (node->type != NODE_MAP || node_check_keys_of(node, OWN_KEYS, SHARED_KEYS, err)) &&
           check_one_sort(node, err) && read_sort(node, each, rules, player, err) &&
           read_name(node, each, player, err) && read_limits(node, each, &player->limits, err) &&
           check_limited(node, rules, player, err);
}

bool player_spec_read(const Node *node, const Node *each, const Rules *rules, PlayerSpec *player,
                      Error *err) {
    *player = (PlayerSpec){0};
    return check_each(each, rules, err) && read_player(node, each, rules, player, err);
}

bool player_spec_check_keys(const Node *node, const char *extra, Error *err) {
    return node_check_keys_of(node, (const char *const[]){"name", extra, NULL}, SHARED_KEYS, err);
}

void player_spec_clear(PlayerSpec *player) {
    engine_spec_free(player->engine);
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
    if (!check_each(each, rules, err)) return false;
    PlayerSpec *player = players;
    for (const Node *node = list->first; node; node = node->next)
        if (!read_player(node, each, rules, player++, err)) return false;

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
    set_duration(object, "timeout", limits->timeout_ms);
    set_duration(object, "startup", limits->startup_ms);
    return object;
}

json_t *options_to_json(const PlayerSpec *player) {
    return player->engine ? settings_to_json(&player->engine->options) : json_object();
}

json_t *player_spec_to_json(const PlayerSpec *player) {
    json_t *object = json_pack("{ss}", "name", player->name);
    if (player->bot)
        json_object_set_new(object, "bot", json_string(player->bot->name));
    else
        engine_keys_write(player->engine, object);
    if (player->engine) shipment_write(player->engine, object);
    if (player->repeatable) json_object_set_new(object, "repeatable", json_true());
    if (player->any_build) json_object_set_new(object, "any_build", json_true());
    json_t *limits = limits_to_json(&player->limits);
    json_object_update(object, limits);
    json_decref(limits);
    return object;
}
