/* A section as a table, cell by cell, so that every form of the report prints the same figures. */
#pragma once

#include "analytics/report.h"

/* Enough for the standings of the largest tournament, though not for all its pairings. */
enum { REPORT_ROWS_MAX = 300 };
enum { REPORT_COLUMNS_MAX = 32, REPORT_NUMBER_SIZE = 24 };

size_t report_row_count(const ReportSection *section);
const json_t *report_row_at(const ReportSection *section, size_t index);

/* How many of the table's columns it takes, which `part` counts below. An empty one is left out,
 * but the lack of an Elo is worth saying. */
size_t report_column_span(const ReportSection *section, const ReportColumn *column);
bool report_column_is_text(const ReportColumn *column); /* If not, it is aligned to the right. */
const char *report_heading(const ReportColumn *column, size_t part, char out[REPORT_NUMBER_SIZE]);

/* Borrowed from the row; or NULL. */
json_t *report_cell_value(const json_t *row, const ReportColumn *column, size_t part);
/* Users' text is added as it is. */
void report_add_cell(Buffer *out, const json_t *row, const ReportColumn *column, size_t part);
