/* The Elo figures of a head-to-head, as documents hold them and as people read them. */
#pragma once

#include "analytics/elo.h"
#include "analytics/json_figure.h"

/* Sets `elo`, `elo95`, `elo_low`, `elo_high`, `nelo`, `nelo95` and `los`; and `no_elo`, which says
 * why when they are null. */
void report_elo_describe(json_t *row, const Sample *sample);

/* Adds the figure `key` of any row with its margin, whose key is its own and "95", or else the
 * reason that there is none. */
void report_elo_add_text(Buffer *out, const json_t *row, const char *key);
/* Another signed figure, which the row must have, in the same form and with its margin. */
void report_elo_add_lead(Buffer *out, const json_t *row, const char *key);
