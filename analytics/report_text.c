#include "analytics/report_text.h"

#include "analytics/figure.h"
#include "base/table.h"
#include "base/text.h"

#include <math.h>
#include <stdio.h>

/* Enough for the standings of the largest tournament, though not for all its pairings. */
enum { ROWS_MAX = 300 };

static void add_counts(Buffer *out, const json_t *counts) {
    for (size_t i = 0; i < json_array_size(counts); i++)
        buffer_add_format(out, "%s%lld", i ? ", " : "[",
                          (long long)json_integer_value(json_array_get(counts, i)));
    buffer_add_char(out, ']');
}

static void add_elo(Buffer *out, const json_t *row, const char *key) {
    char margin_key[64];
    snprintf(margin_key, sizeof margin_key, "%s95", key);
    const json_t *margin = json_object_get(row, margin_key);
    figure_add_elo(out, json_number_value(json_object_get(row, key)),
                   json_is_number(margin) ? json_number_value(margin) : NAN, 1);
}

static bool has_value(const json_t *row, const ReportColumn *column) {
    const json_t *value = json_object_get(row, column->key);
    return value && !json_is_null(value);
}

static void add_value(Buffer *out, const json_t *row, const ReportColumn *column) {
    const json_t *value = json_object_get(row, column->key);
    switch (column->style) {
    case SHOW_TEXT: buffer_add_text(out, json_string_value(value)); break;
    case SHOW_WORDS:
        for (const char *c = json_string_value(value); *c; c++)
            buffer_add(out, *c == '_' ? " " : c, 1);
        break;
    case SHOW_COUNT: figure_add_count(out, json_integer_value(value)); break;
    case SHOW_COUNTS: add_counts(out, value); break;
    case SHOW_DECIMAL: buffer_add_format(out, "%.1f", json_number_value(value)); break;
    case SHOW_SHARE: figure_add_share(out, json_number_value(value)); break;
    case SHOW_ELO: add_elo(out, row, column->key); break;
    }
}

static size_t row_count(const ReportSection *section) {
    return json_is_array(section->data) ? json_array_size(section->data) : 1;
}

static const json_t *row_at(const ReportSection *section, size_t index) {
    return json_is_array(section->data) ? json_array_get(section->data, index) : section->data;
}

/* An empty column is left out, but the lack of an Elo is worth saying. */
static bool is_shown(const ReportSection *section, const ReportColumn *column) {
    for (size_t i = 0; i < row_count(section); i++)
        if (has_value(row_at(section, i), column)) return true;
    return strcmp(column->key, "elo") == 0;
}

static void add_cell(Table *table, const json_t *row, const ReportColumn *column) {
    Buffer cell = {0};
    if (has_value(row, column))
        add_value(&cell, row, column);
    else
        buffer_add_text(&cell, column->style == SHOW_ELO ? "too little to tell" : "-");
    table_add_cell(table, buffer_text(&cell));
    buffer_free(&cell);
}

static void add_section(Buffer *out, const ReportSection *section) {
    Table *table = table_new();
    const ReportColumn *shown[REPORT_COLUMNS_MAX];
    size_t shown_count = 0;
    for (const ReportColumn *column = section->columns; column->key; column++) {
        if (!is_shown(section, column)) continue;
        REQUIRE(shown_count < REPORT_COLUMNS_MAX);
        shown[shown_count++] = column;
        bool is_text = column->style == SHOW_TEXT || column->style == SHOW_WORDS ||
                       column->style == SHOW_COUNTS;
        table_add_column(table, column->heading, is_text ? ALIGN_LEFT : ALIGN_RIGHT);
    }
    size_t rows = row_count(section);
    for (size_t row = 0; row < rows && row < ROWS_MAX; row++)
        for (size_t i = 0; i < shown_count; i++) add_cell(table, row_at(section, row), shown[i]);
    if (shown_count) {
        buffer_add_format(out, "\n%s\n", section->title);
        table_write(table, out);
    }
    if (rows > ROWS_MAX) {
        buffer_add_text(out, "... and ");
        figure_add_count(out, (int64_t)(rows - ROWS_MAX));
        buffer_add_text(out, " more, which --json shows\n");
    }
    table_free(table);
}

void report_add_heading(Buffer *out, const Run *run) {
    buffer_add_format(out, "Run %lld: ", (long long)run->id);
    text_add_printable(out, run->name, strlen(run->name));
    buffer_add_format(out, " (%s %s", run->game, run->kind);
    if (run->has_plan) buffer_add_format(out, ", seed %lld", (long long)run->seed);
    buffer_add_format(out, ")\n%s, ", RUN_STATE_NAMES[run->state]);
    figure_add_count(out, run->games_stored);
    buffer_add_text(out, run->is_ceiling && run->state != RUN_FINISHED ? " of at most " : " of ");
    figure_add_count(out, run->games_planned);
    buffer_add_text(out, " games\n");
    for (const char *line = run->message; *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        text_add_printable(out, line, length);
        buffer_add_char(out, '\n');
        line += length;
    }
}

void report_add_text(Buffer *out, const Report *report) {
    const Census *census = &report->census;
    report_add_heading(out, &report->run);
    if (!census->games) {
        buffer_add_text(out, "\nNo games have been stored.\n");
        return;
    }
    for (size_t i = 0; i < report->section_count; i++) add_section(out, &report->sections[i]);
    buffer_add_text(out, "\nDuplicates  ");
    figure_add_count(out, census->duplicates);
    if (census->duplicates) {
        buffer_add_text(out, " (");
        figure_add_share(out, (double)census->duplicates / (double)census->games);
        buffer_add_text(out, " of the games repeat an earlier one)");
    }
    buffer_add_format(out, "\nDigest      %s\n", census->digest);
}
