#include "kinds/validation/validation.h"

#include "kinds/validation/findings_page.h"
#include "kinds/validation/items.h"
#include "kinds/validation/keys.h"
#include "kinds/validation/report.h"
#include "kinds/validation/rows.h"

const Kind VALIDATION = {
    .name = "validation",
    .plan_version = 1,

    /* Its keys and plan. */
    .keys = VALIDATION_KEYS,
    .read = validation_read,
    .write = validation_write,
    .free_settings = validation_free,
    .open_annex = validation_open_annex,
    .round_games = validation_round_games,
    .size = validation_size,
    .plan = validation_plan,

    /* On the worker, and on the broker. */
    .play = validation_play,
    .check = validation_check,

    /* Its rows and results. */
    .create = validation_create,
    .tally = validation_tally,
    .recount = validation_recount,
    .conclude = validation_conclude,
    .score = validation_score,
    .report = validation_report,
    .verdict = validation_verdict,
    .findings = validation_findings,
    .count_findings = validation_count_findings,
};
