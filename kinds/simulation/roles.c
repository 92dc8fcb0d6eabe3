#include "kinds/simulation/roles.h"

#include "base/memory.h"
#include "jobs/node_value.h"
#include "jobs/player_spec.h"
#include "kinds/simulation/cells.h"

#define DEFAULT_BOT "medium"

/* The roles are written out as a list of players, which is then read as a tournament's is. */
typedef struct {
    Document *document;
    const Node *root;
    Node *list;
} Playbill;

static bool names_a_player(const Node *map) {
    return node_get(map, "bot") || node_get(map, "command") || node_get(map, "engine");
}

/* The copy shares the value's children. */
static void add_copy(Playbill *bill, Node *map, const char *key, const Node *value) {
    Node *copy = node_new(bill->document, value->type, value->origin);
    *copy = *value;
    copy->next = copy->parent = NULL;
    node_append(map, key, copy);
}

static void add_missing_keys(Playbill *bill, Node *map, const Node *source) {
    for (const Node *value = source->first; value; value = value->next)
        if (value->type != NODE_NULL && !node_find(map, value->key))
            add_copy(bill, map, value->key, value);
}

static void add_default(Playbill *bill, Node *map, const char *key, const char *text) {
    if (!node_find(map, key))
        node_append(map, key, node_new_text(bill->document, text, map->origin));
}

/* A role that names no bot or engine of its own is `model`, if there is one, with its changes. */
static Node *add_role(Playbill *bill, const char *role, const Node *model) {
    const Node *given = node_get(bill->root, role);
    Node *map = node_new(bill->document, NODE_MAP, (given ? given : bill->root)->origin);
    if (given && given->type == NODE_MAP)
        add_missing_keys(bill, map, given);
    else if (given)
        add_copy(bill, map, "bot", given);
    add_default(bill, map, "name", role);
    if (model && !names_a_player(map)) add_missing_keys(bill, map, model);
    node_append(bill->list, NULL, map);
    return map;
}

/* Gives its index among the players, or `absent`. */
static int add_optional_role(Playbill *bill, const char *role, const Node *model, int absent) {
    const Node *given = node_get(bill->root, role);
    if (!given || node_is(given, "none")) return absent;
    add_role(bill, role, model);
    return bill->list->count - 1;
}

/* Before it is rewritten, so that an error speaks of what the job says. */
static bool check_role(const Node *root, const char *role, const char *extra_key, Error *err) {
    const Node *given = node_get(root, role);
    const char *bot = NULL;
    return given && given->type == NODE_MAP ? player_spec_check_keys(given, extra_key, err)
                                            : node_text(given, &bot, err);
}

bool simulation_read_roles(Job *job, const Node *root, Simulation *simulation, Error *err) {
    if (!check_role(root, "opponent", NULL, err) || !check_role(root, "learner", "off_book", err) ||
        !check_role(root, "fallback", NULL, err) || !check_role(root, "analyst", NULL, err))
        return false;
    const Node *each = node_get(root, "each");
    Playbill bill = {.document = document_new(), .root = root};
    bill.list = node_new(bill.document, NODE_LIST, root->origin);

    simulation->opponent = bill.list->count;
    Node *opponent = add_role(&bill, "opponent", NULL);
    if (!names_a_player(opponent) && !names_a_player(each))
        add_default(&bill, opponent, "bot", DEFAULT_BOT);
    simulation->learner = bill.list->count;
    node_remove(node_find(add_role(&bill, "learner", opponent), "off_book"));
    simulation->fallback = add_optional_role(&bill, "fallback", opponent, simulation->opponent);
    simulation->analyst = add_optional_role(&bill, "analyst", NULL, SEAT_EMPTY);

    job->player_count = bill.list->count;
    job->players = memory_new((size_t)job->player_count, sizeof *job->players);
    bool read = player_specs_read(bill.list, each, job->rules, job->players, err) &&
                simulation_read_probability(node_get(node_get(root, "learner"), "off_book"),
                                            &simulation->off_book, err);
    document_free(bill.document);
    return read;
}

static json_t *write_role(const Job *job, const char *role, int player, json_t *root) {
    json_t *keys = player_spec_to_json(&job->players[player]);
    json_object_set_new(root, role, keys);
    return keys;
}

void simulation_write_roles(const Job *job, json_t *root) {
    const Simulation *simulation = simulation_of(job);
    write_role(job, "opponent", simulation->opponent, root);
    json_object_set_new(write_role(job, "learner", simulation->learner, root), "off_book",
                        json_real(simulation->off_book));
    if (simulation->fallback != simulation->opponent)
        write_role(job, "fallback", simulation->fallback, root);
    if (simulation->analyst != SEAT_EMPTY) write_role(job, "analyst", simulation->analyst, root);
}
