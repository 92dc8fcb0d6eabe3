#include "kinds/simulation/cells.h"

#include "base/memory.h"
#include "base/text.h"
#include "jobs/node_value.h"

#include <jansson.h>

typedef struct {
    const Node *defense_mode; /* Where the job itself asks for specific-defense; or NULL. */
    OpponentMode modes[MODE_COUNT];
    int mode_count;
    double probabilities[SIMULATION_PROBABILITIES_MAX];
    int probability_count;
    json_t *defenses; /* An object whose keys are the ids that are wanted; NULL for all. */
} Choices;

bool simulation_read_probability(const Node *node, double *probability, Error *err) {
    if (!node_real(node, probability, err)) return false;
    if (*probability == 0) *probability = 0; /* Not -0. */
    return (*probability >= 0 && *probability <= 1) ||
           node_fault(node, err, "is %.60s; use a probability from 0 to 1, such as 0.25",
                      node->text);
}

static bool read_modes(const Node *node, Choices *choices, Error *err) {
    if (!node || node_is(node, "all")) {
        for (int mode = 0; mode < MODE_COUNT; mode++)
            choices->modes[choices->mode_count++] = (OpponentMode)mode;
        return true;
    }
    for (const Node *value = node_first_value(node); value; value = node_next_value(node, value)) {
        int mode = 0;
        if (!node_choice(value, MODE_NAMES, &mode, err)) return false;
        for (int i = 0; i < choices->mode_count; i++)
            if (choices->modes[i] == (OpponentMode)mode)
                return node_fault(node, err, "has %s twice; remove one", MODE_NAMES[mode]);
        choices->modes[choices->mode_count++] = (OpponentMode)mode;
        if (mode == MODE_SPECIFIC_DEFENSE) choices->defense_mode = value;
    }
    return node_check_count(node, MODE_COUNT, err);
}

static bool read_probabilities(const Node *node, Choices *choices, Error *err) {
    if (!node_check_count(node, SIMULATION_PROBABILITIES_MAX, err)) return false;
    if (!node) choices->probabilities[choices->probability_count++] = DRILL_DEFAULT_PROBABILITY;
    for (const Node *value = node_first_value(node); value; value = node_next_value(node, value)) {
        double probability = 0;
        if (!simulation_read_probability(value, &probability, err)) return false;
        for (int i = 0; i < choices->probability_count; i++)
            if (choices->probabilities[i] == probability)
                return node_fault(node, err, "has %.60s twice; remove one", value->text);
        choices->probabilities[choices->probability_count++] = probability;
    }
    return true;
}

/* An object whose keys are the ids of the defenses of the job's trees. */
static json_t *collect_defenses(const Forest *forest) {
    json_t *ids = json_object();
    for (const JobTree *tree = forest->trees; tree < forest->trees + forest->count; tree++)
        for (int i = 0; i < tree->defense_count; i++)
            json_object_set_new(ids, tree->defense_ids[i], json_null());
    return ids;
}

static bool refuse_defense(const Node *value, json_t *known, Error *err) {
    const char **ids = memory_new(json_object_size(known) + 1, sizeof *ids), **end = ids;
    for (void *at = json_object_iter(known); at; at = json_object_iter_next(known, at))
        *end++ = json_object_iter_key(at);
    Buffer remedy = {0};
    if (*ids)
        text_add_suggestion(&remedy, value->text, ids);
    else
        buffer_add_text(&remedy, "they have none, so leave defenses out");
    node_error(value, err, "the job's trees have no defense \"%.100s\"; %s", value->text,
               buffer_text(&remedy));
    buffer_free(&remedy);
    free(ids);
    return false;
}

static bool read_defenses(const Node *node, const Forest *forest, Choices *choices, Error *err) {
    if (!node || node_is(node, "all")) return true;
    json_t *known = collect_defenses(forest);
    choices->defenses = json_object();
    bool read = node_check_count(node, SIMULATION_CELLS_MAX, err);
    for (const Node *value = node_first_value(node); read && value;
         value = node_next_value(node, value)) {
        const char *id = NULL;
        read = node_text(value, &id, err) &&
               (json_object_get(known, id) || refuse_defense(value, known, err));
        if (read) json_object_set_new(choices->defenses, id, json_null());
    }
    json_decref(known);
    return read;
}

/* Counts those past the limit, but keeps none of them. */
static void add_cell(Simulation *simulation, Cell cell) {
    int index = simulation->cell_count++;
    if (index >= SIMULATION_CELLS_MAX) return;
    if ((index & (index - 1)) == 0)
        simulation->cells = memory_resize(simulation->cells, 2 * (size_t)index + 1, sizeof cell);
    simulation->cells[index] = cell;
}

static void add_cells(Simulation *simulation, const Choices *choices, int index,
                      OpponentMode mode) {
    const JobTree *tree = &simulation->forest.trees[index];
    Cell cell = {.tree = index, .mode = mode, .defense = -1, .learner_color = tree->color};
    if (mode == MODE_NEVER_DEVIATE) add_cell(simulation, cell);
    for (int i = 0; mode == MODE_HYBRID && i < choices->probability_count; i++) {
        cell.probability = choices->probabilities[i];
        add_cell(simulation, cell);
    }
    for (int i = 0; mode == MODE_SPECIFIC_DEFENSE && i < tree->defense_count; i++) {
        cell.defense = i;
        if (!choices->defenses || json_object_get(choices->defenses, tree->defense_ids[i]))
            add_cell(simulation, cell);
    }
}

/* One that came through a folder or `all` is left out of the mode instead. */
static bool refuses_defense_mode(const JobTree *tree) {
    return tree->is_named && !tree->defense_count;
}

static bool make_cells(const Node *root, const Choices *choices, Simulation *simulation,
                       Error *err) {
    for (int index = 0; index < simulation->forest.count; index++) {
        const JobTree *tree = &simulation->forest.trees[index];
        if (choices->defense_mode && refuses_defense_mode(tree))
            return node_error(choices->defense_mode, err,
                              "the tree \"%s\" has no defenses, so it cannot be played in "
                              "specific-defense; remove the mode or the tree",
                              tree->id);
        for (int i = 0; i < choices->mode_count; i++)
            add_cells(simulation, choices, index, choices->modes[i]);
    }
    if (!simulation->cell_count)
        return node_error(choices->defense_mode ? choices->defense_mode : root, err,
                          "none of the trees has a defense, so there is nothing to play; add "
                          "another mode");
    return simulation->cell_count <= SIMULATION_CELLS_MAX ||
           node_error(root, err,
                      "the trees, modes, defenses and probabilities make %d cells; use %d at most",
                      simulation->cell_count, SIMULATION_CELLS_MAX);
}

static json_t *modes_to_json(const Choices *choices, const Simulation *simulation) {
    bool is_played[MODE_COUNT] = {0};
    for (int i = 0; i < simulation->cell_count; i++) is_played[simulation->cells[i].mode] = true;
    /* Spelled out, the mode would be refused when the job is read back. */
    for (int i = 0; is_played[MODE_SPECIFIC_DEFENSE] && i < simulation->forest.count; i++)
        if (refuses_defense_mode(&simulation->forest.trees[i])) return json_string("all");
    json_t *modes = json_array();
    for (int i = 0; i < choices->mode_count; i++)
        if (is_played[choices->modes[i]])
            json_array_append_new(modes, json_string(MODE_NAMES[choices->modes[i]]));
    return modes;
}

static json_t *choices_to_json(const Choices *choices, const Simulation *simulation) {
    json_t *modes = modes_to_json(choices, simulation), *probabilities = json_array();
    for (int i = 0; i < choices->probability_count; i++)
        json_array_append_new(probabilities, json_real(choices->probabilities[i]));
    json_t *wanted = choices->defenses, *defenses = wanted ? json_array() : json_string("all");
    for (void *at = json_object_iter(wanted); at; at = json_object_iter_next(wanted, at))
        json_array_append_new(defenses, json_string(json_object_iter_key(at)));
    return json_pack("{so so so}", "modes", modes, "defenses", defenses, "deviation_probability",
                     probabilities);
}

bool simulation_read_cells(const Node *root, Simulation *simulation, Error *err) {
    Choices choices = {0};
    bool read = read_modes(node_get(root, "modes"), &choices, err) &&
                read_probabilities(node_get(root, "deviation_probability"), &choices, err) &&
                read_defenses(node_get(root, "defenses"), &simulation->forest, &choices, err) &&
                make_cells(root, &choices, simulation, err);
    if (read) simulation->choices = choices_to_json(&choices, simulation);
    json_decref(choices.defenses);
    return read;
}
