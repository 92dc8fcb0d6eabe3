#include "cli/match/engine_flags.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/players/outside/program.h"
#include "jobs/engine_keys.h"
#include "jobs/job.h"

#define OPTION_PREFIX "option."

static const char *const KEYS[] = {"cmd",   "name",    "dir",        "args",        "arg",
                                   "tc",    "st",      "nodes",      "depth",       "plies",
                                   "proto", "restart", "timemargin", OPTION_PREFIX, NULL};

typedef struct {
    const Flag *flag;
    FlagPair pair;
    Node *player;
} Edit;

static void put(const Edit *edit, Node *map, const char *key, const char *text) {
    const Node *old = node_find(map, key);
    if (old && strcmp(old->text, text) != 0 && strcmp(edit->flag->name, "-each") == 0)
        log_warning("%s overrides %s", edit->pair.origin.source, old->origin.source);
    flag_put(edit->flag, map, key, text, edit->pair.origin);
}

static void add_arg(const Edit *edit, const char *text) {
    Node *args = flag_branch(edit->flag, edit->player, "args", NODE_LIST);
    node_append(args, NULL, node_new_text(edit->flag->document, text, edit->pair.origin));
}

/* Takes a word off `*text` as a shell would, with quotes and backslashes but no expansions. Returns
 * false if a quote is left open. */
static bool take_word(const char **text, Buffer *word) {
    const char *at = *text;
    char quote = 0;
    for (; *at && (quote || *at != ' '); at++) {
        if (*at == '\\' && quote != '\'' && at[1] && strchr(quote ? "\"\\" : "\"\\' ", at[1]))
            buffer_add_char(word, *++at);
        else if (*at == quote)
            quote = 0;
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        else
            buffer_add_char(word, *at);
    }
    *text = at;
    return !quote;
}

static bool read_args(const Edit *edit, Error *err) {
    node_remove(node_find(edit->player, "args"));
    const char *text = edit->pair.value;
    for (int count = 1; *(text += strspn(text, " ")); count++) {
        if (count > ENGINE_ARGS_MAX)
            return origin_error(edit->pair.origin, err, "use %d words at most", ENGINE_ARGS_MAX);
        Buffer word = {0};
        bool closed = take_word(&text, &word);
        add_arg(edit, document_take(edit->flag->document, buffer_take(&word)));
        if (!closed) return origin_error(edit->pair.origin, err, "a quote is not closed");
    }
    return true;
}

static bool is_infinite(const char *text, size_t length) {
    return (length == strlen("inf") || length == strlen("infinite")) &&
           strncmp(text, "infinite", length) == 0;
}

static const char *clock_text(const char *tc) {
    size_t length = strcspn(tc, "/");
    if (!is_infinite(tc, length)) return tc;
    return tc[length] ? tc + length + 1 : "none";
}

/* A job writes the unit, and has `none` where these flags have zero. */
static bool read_limit(const Edit *edit, const char *key, const char *unit, Error *err) {
    const char *value = edit->pair.value;
    size_t length = strlen(value), unit_length = strlen(unit);
    if (length > unit_length && strcmp(value + length - unit_length, unit) == 0)
        length -= unit_length;
    Document *document = edit->flag->document;
    const char *digits = document_take(document, memory_text_part(value, length));
    double number = 0;
    if (!text_to_real(digits, &number) || number < 0)
        return origin_error(edit->pair.origin, err, "use a number, 0 or more");
    put(edit, edit->player, key,
        number == 0 ? "none" : document_take(document, memory_format("%s%s", digits, unit)));
    return true;
}

static bool read_restart(const Edit *edit, Error *err) {
    static const char *const MODES[] = {"on", "off", "auto", NULL};
    int mode = 0;
    if (!flag_pair_choice(&edit->pair, MODES, &mode, err)) return false;
    put(edit, edit->player, "restart", mode == 0 ? "on" : "off");
    return true;
}

static bool read_option(const Edit *edit, Error *err) {
    Node *options = flag_branch(edit->flag, edit->player, "options", NODE_MAP);
    put(edit, options, edit->pair.key + strlen(OPTION_PREFIX), edit->pair.value);
    return options->count <= ENGINE_SETTINGS_MAX ||
           origin_error(edit->pair.origin, err, "use %d options at most", ENGINE_SETTINGS_MAX);
}

static bool read_pair(const Edit *edit, Error *err) {
    const FlagPair *pair = &edit->pair;
    if (strncmp(pair->key, OPTION_PREFIX, strlen(OPTION_PREFIX)) == 0)
        return read_option(edit, err);
    if (flag_pair_is(pair, "args")) return read_args(edit, err);
    if (flag_pair_is(pair, "restart")) return read_restart(edit, err);
    if (flag_pair_is(pair, "st")) return read_limit(edit, "movetime", "s", err);
    if (flag_pair_is(pair, "timemargin")) return read_limit(edit, "timemargin", "ms", err);
    if (flag_pair_is(pair, "nodes")) return read_limit(edit, "nodes", "", err);
    if (flag_pair_is(pair, "depth") || flag_pair_is(pair, "plies"))
        return read_limit(edit, "depth", "", err);
    if (flag_pair_is(pair, "arg"))
        add_arg(edit, pair->value);
    else if (flag_pair_is(pair, "tc"))
        put(edit, edit->player, "tc", clock_text(pair->value));
    else if (flag_pair_is(pair, "cmd"))
        put(edit, edit->player, "command", pair->value);
    else
        put(edit, edit->player, flag_pair_is(pair, "proto") ? "protocol" : pair->key, pair->value);
    return true;
}

bool engine_flags_add(const Flag *engine, Node *players, Error *err) {
    if (players->count == JOB_PLAYERS_MAX)
        return origin_error(flag_origin(engine), err, "use %d engines at most", JOB_PLAYERS_MAX);
    Origin origin = flag_origin(engine);
    origin.source = document_take(engine->document,
                                  memory_format("%s number %d", engine->name, players->count + 1));
    Edit edit = {.flag = engine, .player = node_new(engine->document, NODE_MAP, origin)};
    node_append(players, NULL, edit.player);
    for (int i = 0; i < engine->count; i++)
        if (!flag_pair(engine, i, KEYS, &edit.pair, err) || !read_pair(&edit, err)) return false;
    return true;
}

bool engine_flags_share(const Flag *each, Node *players, Error *err) {
    Edit edit = {.flag = each};
    for (int i = 0; i < each->count; i++) {
        if (!flag_pair(each, i, KEYS, &edit.pair, err)) return false;
        for (edit.player = players->first; edit.player; edit.player = edit.player->next)
            if (!read_pair(&edit, err)) return false;
    }
    return true;
}

static bool is_program(const char *folder, size_t length, const char *name) {
    char *path = memory_format("%.*s/%s", (int)length, folder, name);
    Program program;
    bool found = program_find(path, &program, &(Error){0});
    free(path);
    return found;
}

/* The PATH alone: a build in this folder must win over a namesake in /usr/games. */
static bool is_on_path(const char *name) {
    for (const char *folder = getenv("PATH"); folder && *folder;) {
        size_t length = strcspn(folder, ":");
        if (length && is_program(folder, length, name)) return true;
        folder += length + (folder[length] == ':');
    }
    return false;
}

/* `cmd` is looked for in `dir` and then on the PATH; with no `dir`, on the PATH and then here. */
static void locate(Document *document, Node *command, const Node *dir) {
    const char *text = command->text, *folder = dir ? dir->text : ".";
    if (*text == '/' || strncmp(text, "~/", 2) == 0) return;
    bool is_local = is_program(folder, strlen(folder), text);
    bool is_listed = !strchr(text, '/') && is_on_path(text);
    if (dir ? is_local || !is_listed : is_local && !is_listed)
        command->text = document_take(document, memory_format("%s/%s", folder, text));
}

static const char *file_stem(Document *document, const char *path) {
    const char *slash = strrchr(path, '/');
    const char *file = slash ? slash + 1 : path;
    const char *dot = strrchr(file, '.');
    return dot && dot > file ? document_take(document, memory_text_part(file, (size_t)(dot - file)))
                             : file;
}

static bool has_limit(const Node *player, const char *key) {
    const Node *limit = node_find(player, key);
    return limit && strcmp(limit->text, "none") != 0;
}

static bool finish_player(Document *document, Node *player, Error *err) {
    Node *command = node_find(player, "command");
    if (!command || !*command->text)
        return node_error(player, err, "it has no program; add cmd=PATH");
    if (has_limit(player, "tc") && has_limit(player, "movetime"))
        return node_error(player, err, "it has both tc and st; keep one of them");
    if (!has_limit(player, "tc") && !has_limit(player, "movetime") && !has_limit(player, "nodes") &&
        !has_limit(player, "depth"))
        return node_error(player, err,
                          "it has no limit; add tc, st, nodes or depth, like -each tc=10+0.1");
    if (!node_find(player, "name"))
        node_append(player, "name",
                    node_new_text(document, file_stem(document, command->text), command->origin));
    locate(document, command, node_find(player, "dir"));
    return true;
}

/* The second engine of a name is NAME_2, and so on. */
static void number_namesakes(Document *document, const Node *players) {
    for (const Node *player = players->first; player; player = player->next) {
        const char *name = node_find(player, "name")->text;
        int count = 1;
        for (const Node *later = player->next; later; later = later->next) {
            Node *twin = node_find(later, "name");
            if (strcmp(twin->text, name) == 0)
                twin->text = document_take(document, memory_format("%s_%d", name, ++count));
        }
    }
}

bool engine_flags_finish(Document *document, Node *players, Error *err) {
    if (players->count < 2)
        return error_input(err, "a match needs two engines or more; give each like -engine "
                                "cmd=./engine name=dev");
    for (Node *player = players->first; player; player = player->next)
        if (!finish_player(document, player, err)) return false;
    number_namesakes(document, players);
    return true;
}
