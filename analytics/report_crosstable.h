/* Who scored what against whom, as one table. */
#pragma once

#include "analytics/report.h"

/* With more, its lines would be too wide to read. */
enum { CROSSTABLE_PLAYERS_MAX = 32 };

/* Makes `crosstable` from the document's `standings` and `pairings`, and adds its section. It is
 * null with two players or too many. */
void report_add_crosstable(Report *report);
