#include "kinds/tournament/tournament.h"

const Kind TOURNAMENT = {
    .name = "tournament", .plan_version = 1,

    /* Its keys and plan. */

    /* On the worker. */

    /* Its rows and results. */
};
