#include "kinds/simulation/plan.h"

#include "kinds/each_cell.h"

RunSize simulation_size(const Job *job) {
    return each_cell_size(job, simulation_of(job)->cell_count);
}

Item simulation_plan(const Job *job, int64_t number) {
    const Simulation *simulation = simulation_of(job);
    Item item = each_cell_item(number, simulation->cell_count);
    const Cell *cell = &simulation->cells[item.cell - 1];
    item.players[SEAT_ANALYST] = simulation->analyst;
    item.players[cell->learner_color] = simulation->learner;
    item.players[color_other(cell->learner_color)] =
        cell->mode == MODE_NEVER_DEVIATE ? simulation->fallback : simulation->opponent;
    return item;
}

Drill simulation_drill(const Job *job, const Item *item) {
    const Simulation *simulation = simulation_of(job);
    const Cell *cell = &simulation->cells[item->cell - 1];
    const Tree *tree = simulation->trees[cell->tree];
    return drill_make(&(DrillTerms){
        .tree = tree,
        .mode = cell->mode,
        .defense = cell->defense < 0 ? NULL : &tree_facts(tree)->defenses[cell->defense],
        .probability = cell->probability,
        .learner = cell->learner_color,
        .off_book = simulation->off_book,
        .accepted =
            simulation->accepts_transpositions ? simulation_trees(simulation) : (TreeList){0},
        .plies_after_book = simulation->plies_after_book,
        .rng = rng_stream(job->seed, RNG_GUIDE, item->stream),
    });
}

int simulation_analysed_plies(const Item *item, const Drill *drill, const Game *game,
                              int plies[RECORD_ANALYSES_MAX]) {
    if (item->players[SEAT_ANALYST] == SEAT_EMPTY) return 0;
    int count = 0, exit_ply = drill->game.exit_ply;
    if (exit_ply >= 0 && exit_ply < game->ply_count) plies[count++] = exit_ply;
    if (!outcome_is_over(game->outcome)) plies[count++] = game->ply_count;
    return count;
}
