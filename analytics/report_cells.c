#include "analytics/report_cells.h"

#include "analytics/figure.h"
#include "analytics/report_elo.h"

#include <stdio.h>

enum { HASH_DIGITS = 12 };

static void add_counts(Buffer *out, const json_t *counts) {
    for (size_t i = 0; i < json_array_size(counts); i++)
        buffer_add_format(out, "%s%lld", i ? ", " : "[",
                          (long long)json_integer_value(json_array_get(counts, i)));
    buffer_add_char(out, ']');
}

static bool is_present(const json_t *value) { return value && !json_is_null(value); }

/* `value` is the row's for the column, or for SHOW_SHARES an element of it. */
static void add_value(Buffer *out, const json_t *row, const ReportColumn *column,
                      const json_t *value) {
    switch (column->style) {
    case SHOW_TEXT: buffer_add_text(out, json_string_value(value)); break;
    case SHOW_WORDS:
        for (const char *c = json_string_value(value); *c; c++)
            buffer_add(out, *c == '_' ? " " : c, 1);
        break;
    case SHOW_HASH: buffer_add_format(out, "%.*s", HASH_DIGITS, json_string_value(value)); break;
    case SHOW_YES_NO: buffer_add_text(out, json_is_true(value) ? "yes" : "no"); break;
    case SHOW_COUNT: figure_add_count(out, json_integer_value(value)); break;
    case SHOW_COUNTS: add_counts(out, value); break;
    case SHOW_DECIMAL: buffer_add_format(out, "%.1f", json_number_value(value)); break;
    case SHOW_NUMBER: buffer_add_format(out, "%g", json_number_value(value)); break;
    case SHOW_MEASURE: figure_add_measure(out, json_number_value(value)); break;
    case SHOW_LLR: figure_add_llr(out, json_number_value(value)); break;
    case SHOW_SHARE:
    case SHOW_SHARES: figure_add_share(out, json_number_value(value)); break;
    case SHOW_LEAD: report_elo_add_lead(out, row, column->key); break;
    case SHOW_ELO: report_elo_add_text(out, row, column->key); break;
    }
}

size_t report_row_count(const ReportSection *section) {
    return json_is_array(section->data) ? json_array_size(section->data) : 1;
}

const json_t *report_row_at(const ReportSection *section, size_t index) {
    return json_is_array(section->data) ? json_array_get(section->data, index) : section->data;
}

size_t report_column_span(const ReportSection *section, const ReportColumn *column) {
    for (size_t i = 0; i < report_row_count(section); i++) {
        const json_t *value = json_object_get(report_row_at(section, i), column->key);
        if (is_present(value)) return column->style == SHOW_SHARES ? json_array_size(value) : 1;
    }
    return strcmp(column->key, "elo") == 0;
}

bool report_column_is_text(const ReportColumn *column) {
    ReportStyle style = column->style;
    return style == SHOW_TEXT || style == SHOW_WORDS || style == SHOW_HASH || style == SHOW_COUNTS;
}

const char *report_heading(const ReportColumn *column, size_t part, char out[REPORT_NUMBER_SIZE]) {
    if (column->style != SHOW_SHARES) return column->heading;
    snprintf(out, REPORT_NUMBER_SIZE, "%zu", part + 1);
    return out;
}

json_t *report_cell_value(const json_t *row, const ReportColumn *column, size_t part) {
    json_t *value = json_object_get(row, column->key);
    return column->style == SHOW_SHARES ? json_array_get(value, part) : value;
}

void report_add_cell(Buffer *out, const json_t *row, const ReportColumn *column, size_t part) {
    const json_t *value = report_cell_value(row, column, part);
    if (is_present(value) || column->style == SHOW_ELO)
        add_value(out, row, column, value);
    else
        buffer_add_char(out, '-');
}
