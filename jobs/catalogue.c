#include "jobs/catalogue.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/players/engine_protocol.h"
#include "jobs/document.h"
#include "jobs/engine_keys.h"
#include "jobs/node_value.h"

static const char *const KEYS[] = {"command", "args", "protocol", "options", "dir", "env", NULL};

typedef struct {
    EngineSpec *engine;
    char *protocol; /* By name, or NULL: what it means depends on a job's game. */
} Entry;

struct Catalogue {
    const char *names[CATALOGUE_ENTRIES_MAX + 1];
    Entry entries[CATALOGUE_ENTRIES_MAX];
    int count;
};

static bool read_protocol(const Node *node, Entry *entry, Error *err) {
    const char *name = NULL;
    if (!node) return true;
    if (!node_text(node, &name, err)) return false;
    entry->protocol = memory_text(name);
    Error other = {0};
    for (size_t i = 1; RULES[i]; i++)
        if (engine_keys_find_protocol(RULES[i], name, &other)) return true;
    return engine_keys_find_protocol(RULES[0], name, err) || node_locate(node, err);
}

static bool read_entry(const Node *node, Entry *entry, Error *err) {
    const char *name = node->key;
    if (strlen(name) > ENGINE_ENTRY_MAX)
        return node_error(node, err, "this name is %zu bytes long; use %d at most", strlen(name),
                          ENGINE_ENTRY_MAX);
    if (!name[strspn(name, " ")] || !text_is_printable(name, strlen(name)))
        return node_error(node, err, "this name is blank or holds a control character; change it");
    entry->engine->entry = memory_text(name);
    if (node->type == NODE_TEXT && *node->text)
        return engine_keys_read_command(node, entry->engine, err);
    if (!node_check_keys(node, KEYS, err)) return false;
    const Node *command = node_get(node, "command");
    if (!command) return node_fault(node, err, "has no command; add one, like command: ./engine");
    return engine_keys_read_command(command, entry->engine, err) &&
           engine_keys_read(node, entry->engine, err) &&
           read_protocol(node_get(node, "protocol"), entry, err);
}

static bool read_entries(const Node *root, Catalogue *catalogue, Error *err) {
    if (root->type != NODE_MAP)
        return node_error(root, err,
                          "this is not a catalogue of engines; write a line for each, like "
                          "stockfish: {command: /usr/games/stockfish}");
    if (root->count > CATALOGUE_ENTRIES_MAX)
        return node_error(root, err, "this catalogue has %d engines; use %d at most", root->count,
                          CATALOGUE_ENTRIES_MAX);
    for (const Node *node = root->first; node; node = node->next) {
        int index = catalogue->count++;
        Entry *entry = &catalogue->entries[index];
        entry->engine = memory_new(1, sizeof *entry->engine);
        if (!read_entry(node, entry, err)) return false;
        catalogue->names[index] = entry->engine->entry;
    }
    return true;
}

Catalogue *catalogue_read(const char *path, Error *err) {
    Document *document = document_new();
    Catalogue *catalogue = memory_new(1, sizeof *catalogue);
    const Node *root = document_read_file(document, path, err);
    bool read = root && read_entries(root, catalogue, err);
    document_free(document);
    if (read) return catalogue;
    catalogue_free(catalogue);
    return NULL;
}

void catalogue_free(Catalogue *catalogue) {
    if (!catalogue) return;
    for (int i = 0; i < catalogue->count; i++) {
        engine_spec_free(catalogue->entries[i].engine);
        free(catalogue->entries[i].protocol);
    }
    free(catalogue);
}

const char *const *catalogue_names(const Catalogue *catalogue) {
    static const char *const none[] = {NULL};
    return catalogue ? catalogue->names : none;
}

static const Entry *find_entry(const Catalogue *catalogue, const char *name, Error *err) {
    if (!catalogue || !catalogue->count) {
        error_input(err, "the engine \"%s\" must come from a catalogue; give one with --engines",
                    name);
        return NULL;
    }
    int found = text_index(name, catalogue->names);
    if (found >= 0) return &catalogue->entries[found];
    error_input(err, "the catalogue given with --engines has no \"%s\"", name);
    error_add_suggestion(err, name, catalogue->names);
    return NULL;
}

static bool fill_in(const Catalogue *catalogue, Trust trust, const Rules *rules, PlayerSpec *player,
                    Error *err) {
    EngineSpec *asked = player->engine;
    const Entry *entry = find_entry(catalogue, asked->entry, err);
    const EngineProtocol *protocol =
        entry ? engine_keys_find_protocol(rules, entry->protocol, err) : NULL;
    if (!protocol || !engine_protocol_check_limits(protocol, player, err)) return false;
    EngineSpec *engine = engine_spec_copy(entry->engine);
    engine->protocol = protocol;
    engine->restart = asked->restart;
    for (size_t i = 0; i < asked->options.count; i++) {
        Setting option = asked->options.items[i];
        option.untrusted = trust != TRUST_JOBS;
        settings_put(&engine->options, &option);
    }
    engine_spec_free(asked);
    player->engine = engine;
    return true;
}

bool catalogue_resolve(const Catalogue *catalogue, Trust trust, const Rules *rules,
                       PlayerSpec *player, Error *err) {
    const EngineSpec *engine = player->engine;
    if (!engine) return true;
    if (!engine->entry)
        return trust == TRUST_JOBS ||
               error_input(err,
                           "player \"%s\" is a command, which a worker runs only with "
                           "--trust-jobs; or put it in the worker's catalogue and use engine: NAME",
                           player->name);
    return engine->command || fill_in(catalogue, trust, rules, player, err) ||
           error_context(err, "player \"%s\"", player->name);
}
