/* Whether a simulation's opponent did as it was told. */
#pragma once

#include "analytics/report.h"

/* Adds to the figures what follows from them: each mode's rate and interval; `p_value` and `agrees`
 * in each row of `modes` and `cells`, null outside hybrid; and `rates_agree` and `rules_kept`. */
void verdict_judge(json_t *figures);

/* Says the same in sentences, below the report's last section. */
void verdict_add_notes(Report *report, const json_t *figures);
