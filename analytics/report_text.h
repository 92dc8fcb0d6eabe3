/* The report for a terminal. */
#pragma once

#include "analytics/report.h"

void report_add_text(Buffer *out, const Report *report);
/* Its first lines: which run it is, its state, how far it has got and any message. */
void report_add_heading(Buffer *out, const Run *run);
/* `120 of 1,000 games`. */
void report_add_extent(Buffer *out, const Run *run);
/* Its tables alone. */
void report_add_sections(Buffer *out, const Report *report);
