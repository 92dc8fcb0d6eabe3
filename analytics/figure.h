/* Numbers as people read them. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

/* `1,250,000`. */
void figure_add_count(Buffer *out, int64_t count);
/* `1 game`, `1,250 games`. */
void figure_add_counted(Buffer *out, int64_t count, const char *noun);
/* To three digits, or more for a whole number: `0.0125`, `12.5`, `1,250`. It must be finite. */
void figure_add_measure(Buffer *out, double value);
/* `+12.3 +/- 4.5`, without the margin if it is NaN. `elo` must be finite. */
void figure_add_elo(Buffer *out, double elo, double margin, int decimals);
/* `-2.94`, and never `-0.00`. */
void figure_add_llr(Buffer *out, double llr);
/* `62.5%` for 0.625. Only 0 and 1 themselves are shown as `0.0%` and `100.0%`. */
void figure_add_share(Buffer *out, double share);
