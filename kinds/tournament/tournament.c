#include "kinds/tournament/tournament.h"

#include "kinds/tournament/keys.h"
#include "kinds/tournament/plan.h"
#include "kinds/tournament/play.h"
#include "kinds/tournament/report.h"
#include "kinds/tournament/sequential.h"
#include "kinds/tournament/totals.h"

const Kind TOURNAMENT = {
    .name = "tournament",
    .plan_version = TOURNAMENT_PLAN_VERSION,

    /* Its keys and plan. */
    .keys = TOURNAMENT_KEYS,
    .read = tournament_read,
    .write = tournament_write,
    .free_settings = tournament_free,
    .round_games = tournament_round_games,
    .size = tournament_size,
    .plan = tournament_plan,

    /* On the worker. */
    .play = tournament_play,

    /* Its rows and results. */
    .create = tournament_create,
    .tally = tournament_tally,
    .recount = tournament_recount,
    .find_end = tournament_find_end,
    .score = tournament_score,
    .report = tournament_report,
    .is_rated = true,
};
