#include "kinds/simulation/simulation.h"

#include "kinds/each_cell.h"
#include "kinds/simulation/check.h"
#include "kinds/simulation/kept_figures.h"
#include "kinds/simulation/keys.h"
#include "kinds/simulation/plan.h"
#include "kinds/simulation/play.h"
#include "kinds/simulation/report.h"
#include "kinds/simulation/rows.h"

const Kind SIMULATION = {
    .name = "simulation",
    .plan_version = 1,

    /* Its keys and plan. */
    .keys = SIMULATION_KEYS,
    .read = simulation_read,
    .write = simulation_write,
    .free_settings = simulation_free,
    .open_annex = simulation_open_annex,
    .round_games = each_cell_round_games,
    .size = simulation_size,
    .plan = simulation_plan,

    /* On the worker, and then on the broker. */
    .play = simulation_play,
    .check = simulation_check,

    /* Its rows and results. */
    .create = simulation_create,
    .tally = simulation_tally,
    .recount = simulation_recount,
    .conclude = kept_figures_conclude,
    .score = simulation_score,
    .report = simulation_report,
    .exports = &SIMULATION_EXPORTS,
    .deviations = "SELECT run_id, game_number, deviation_ply AS ply, deviation_move AS move, "
                  "left_book, structure, transposes_to FROM arbiter_data.simulation_games "
                  "WHERE deviation_ply IS NOT NULL",
};
