#include "dashboards/terminal/play/opponent.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/players/engine.h"
#include "engine/players/engine_protocol.h"
#include "jobs/catalogue.h"
#include "jobs/document.h"
#include "jobs/player_spec.h"

#include <unistd.h>

/* It forgets the entry's name, so that a saved game needs no catalogue. */
static bool look_up(const char *path, const Rules *rules, PlayerSpec *opponent, Error *err) {
    if (!opponent->engine || !opponent->engine->entry) return true;
    if (!path)
        return error_input(err, "engine: names an entry of a catalogue; give --engines FILE, or "
                                "use command: in its place");
    Catalogue *catalogue = catalogue_read(path, err);
    bool found = catalogue && catalogue_resolve(catalogue, TRUST_JOBS, rules, opponent, err);
    catalogue_free(catalogue);
    if (!found) return error_input(err, "%s", err->text);
    free(opponent->engine->entry);
    opponent->engine->entry = NULL;
    return true;
}

/* The engine runs here, so there is nothing to ship. */
static bool read_node(Document *document, Node *node, const Rules *rules, PlayerSpec *opponent,
                      Error *err) {
    if (node_get(node, "tc"))
        return node_error(node, err, "these games have no clock; use movetime in place of tc");
    node_remove(node_find(node, "ship"));
    node_remove(node_find(node, "files"));
    if (player_spec_read(node, NULL, rules, opponent, err)) return true;
    /* Perhaps it lacks only a limit. Any other fault shows again. */
    if (!opponent->engine || node_find(node, "movetime")) return false;
    player_spec_clear(opponent);
    node_append(node, "movetime", node_new_text(document, "1s", node->origin));
    return player_spec_read(node, NULL, rules, opponent, err);
}

bool opponent_read(const char *text, const char *source, const char *catalogue, const Rules *rules,
                   PlayerSpec *opponent, Error *err) {
    Document *document = document_new();
    Node *node = document_read_yaml(document, text, strlen(text),
                                    (Origin){.source = source, .folder = ""}, err);
    bool read = node && read_node(document, node, rules, opponent, err) &&
                look_up(catalogue, rules, opponent, err);
    document_free(document);
    return read;
}

bool opponent_from_command(const char *command, const Rules *rules, PlayerSpec *opponent,
                           Error *err) {
    if (!text_is_printable(command, strlen(command)))
        return error_input(err, "--engine holds a control character or broken UTF-8; remove it");
    const Origin origin = {.source = "--engine", .folder = ""};
    Document *document = document_new();
    Node *node = node_new(document, NODE_MAP, origin),
         *args = node_new(document, NODE_LIST, origin);
    char *words = memory_text(command), *rest = NULL;
    const char *spaces = strchr(command, '/') && access(command, F_OK) == 0 ? "" : " ";
    const char *word = strtok_r(words, spaces, &rest);
    node_append(node, "command", node_new_text(document, word ? word : "", origin));
    while ((word = strtok_r(NULL, spaces, &rest)))
        node_append(args, NULL, node_new_text(document, word, origin));
    node_append(node, "args", args);
    bool read = read_node(document, node, rules, opponent, err);
    document_free(document);
    free(words);
    return read;
}

bool opponent_try(const PlayerSpec *opponent, const Rules *rules, const Position *start,
                  Error *err) {
    return !opponent->engine ||
           (engine_protocol_check_start(opponent->engine->protocol, rules, start, err) &&
            engine_probe(rules, opponent, &(Identity){0}, err)) ||
           error_context(err, "%s", opponent->name);
}
