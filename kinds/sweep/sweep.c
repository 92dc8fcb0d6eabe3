#include "kinds/sweep/sweep.h"

#include "kinds/sweep/keys.h"
#include "kinds/sweep/plan.h"
#include "kinds/sweep/report.h"
#include "kinds/sweep/rows.h"
#include "kinds/sweep/score.h"
#include "kinds/tournament/keys.h"
#include "kinds/tournament/plan.h"
#include "kinds/tournament/play.h"

const Kind SWEEP = {
    .name = "sweep",
    .plan_version = TOURNAMENT_PLAN_VERSION, /* Add 1 for each change to its own plan. */

    /* Its keys and plan. */
    .keys = SWEEP_KEYS,
    .read = sweep_read,
    .write = sweep_write,
    .free_settings = tournament_free,
    .round_games = tournament_round_games,
    .size = sweep_size,
    .plan = sweep_plan,
    .extend = sweep_extend,
    .trial = sweep_trial,

    /* On the worker. */
    .play = tournament_play,

    /* Its rows and results. */
    .create = sweep_create,
    .store_trial = sweep_store_trial,
    .tally = sweep_tally,
    .recount = sweep_recount,
    .score = sweep_score,
    .report = sweep_report,
    .exports = &SWEEP_EXPORTS,
};
