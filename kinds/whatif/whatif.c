#include "kinds/whatif/whatif.h"

#include "kinds/each_cell.h"
#include "kinds/whatif/items.h"
#include "kinds/whatif/keys.h"
#include "kinds/whatif/report.h"
#include "kinds/whatif/rows.h"

const Kind WHATIF = {
    .name = "whatif",
    .plan_version = 1,

    /* Its keys and plan. */
    .keys = WHATIF_KEYS,
    .read = whatif_read,
    .write = whatif_write,
    .free_settings = whatif_free,
    .round_games = each_cell_round_games,
    .size = whatif_size,
    .plan = whatif_plan,

    /* On the worker, and then on the broker. */
    .play = whatif_play,
    .check = whatif_check,

    /* Its rows and results. */
    .create = whatif_create,
    .tally = whatif_tally,
    .recount = whatif_recount,
    .score = whatif_score,
    .report = whatif_report,
    .replays_from_choice = true,
    .exports = &WHATIF_EXPORTS,
};
