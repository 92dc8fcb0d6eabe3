#include "kinds/simulation/keys.h"

#include "base/memory.h"
#include "jobs/adjudication_spec.h"
#include "jobs/node_value.h"
#include "kinds/simulation/cells.h"
#include "kinds/simulation/roles.h"

enum { DEFAULT_GAMES = 100 };

const char *const SIMULATION_KEYS[] = {
    "trees",        "modes",    "defenses",         "deviation_probability",
    "games",        "opponent", "fallback",         "learner",
    "analyst",      "each",     "on_transposition", "plies_after_book",
    "adjudication", NULL};

static const char *const TRANSPOSITION_NAMES[] = {"decline", "accept", NULL};

static bool can_start(const Tree *book) { return tree_facts(book)->root_count > 0; }

/* Once the forest has its trees. */
static bool list_trees(Simulation *simulation, Error *err) {
    const Forest *forest = &simulation->forest;
    simulation->trees =
        memory_resize(simulation->trees, (size_t)forest->count_with_shipped, sizeof(const Tree *));
    for (int i = 0; i < forest->count_with_shipped; i++)
        simulation->trees[i] = forest->trees[i].tree;
    for (int i = 0; i < simulation->cell_count; i++) {
        const Cell *cell = &simulation->cells[i];
        const JobTree *tree = &forest->trees[cell->tree];
        const TreeFacts *facts = tree_facts(tree->tree);
        if (!can_start(tree->tree))
            return error_input(err, "%s has no moves; give it some", tree->origin);
        if (cell->defense >= facts->defense_count ||
            (cell->defense >= 0 && !can_start(facts->defenses[cell->defense].lines)))
            return error_input(err, "%s: the defense \"%s\" has no moves; give it some",
                               tree->origin, tree->defense_ids[cell->defense]);
    }
    return true;
}

static bool read_ending(Job *job, const Node *root, Simulation *simulation, Error *err) {
    const Node *plies = node_get(root, "plies_after_book");
    simulation->plies_after_book = -1;
    return (node_is(plies, "none") ||
            node_int(plies, 0, ADJUDICATION_PLIES_MAX, &simulation->plies_after_book, err)) &&
           adjudication_spec_read(node_get(root, "adjudication"), &job->adjudication, err);
}

bool simulation_read(Job *job, const Node *root, Error *err) {
    Simulation *simulation = memory_new(1, sizeof *simulation);
    simulation->base.kind = job->kind;
    job->settings = &simulation->base;
    job->games = DEFAULT_GAMES;
    int accepts = 0;
    /* The trees come late, so that a slip elsewhere is told without waiting for a large one. */
    bool read =
        simulation_read_roles(job, root, simulation, err) &&
        node_choice(node_get(root, "on_transposition"), TRANSPOSITION_NAMES, &accepts, err) &&
        read_ending(job, root, simulation, err) &&
        forest_read(root, job, FOREST_TO_PLAY, &simulation->forest, err) &&
        simulation_read_cells(root, simulation, err) &&
        node_integer(node_get(root, "games"), 1, JOB_GAMES_MAX / simulation->cell_count,
                     &job->games, err);
    simulation->accepts_transpositions = accepts;
    return read && (job->is_stored || list_trees(simulation, err));
}

bool simulation_open_annex(Job *job, Error *err) {
    Simulation *simulation = (Simulation *)job->settings;
    return forest_open(&simulation->forest, job, err) && list_trees(simulation, err);
}

void simulation_write(const Job *job, json_t *root) {
    const Simulation *simulation = simulation_of(job);
    json_object_set_new(root, "trees", forest_to_json(&simulation->forest));
    json_object_update(root, simulation->choices);
    json_object_set_new(root, "games", json_integer(job->games));
    simulation_write_roles(job, root);
    json_object_set_new(root, "on_transposition",
                        json_string(TRANSPOSITION_NAMES[simulation->accepts_transpositions]));
    int plies = simulation->plies_after_book;
    json_object_set_new(root, "plies_after_book",
                        plies < 0 ? json_string("none") : json_integer(plies));
    json_object_set_new(root, "adjudication", adjudication_spec_to_json(&job->adjudication));
}

void simulation_free(KindSettings *settings) {
    Simulation *simulation = (Simulation *)settings;
    forest_clear(&simulation->forest);
    json_decref(simulation->choices);
    free(simulation->trees);
    free(simulation->cells);
    free(simulation);
}
