#include "kinds/tournament/tournament.h"

#include "kinds/tournament/report.h"
#include "kinds/tournament/totals.h"

const Kind TOURNAMENT = {
    .name = "tournament", .plan_version = 1,

    /* Its keys and plan. */

    /* On the worker. */

    /* Its rows and results. */
    .create = tournament_create,
    .tally = tournament_tally,
    .score = tournament_score,
    .report = tournament_report,
};
