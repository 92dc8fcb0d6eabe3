#include "analytics/report_text.h"

#include "analytics/chart.h"
#include "analytics/figure.h"
#include "analytics/report_elo.h"
#include "base/table.h"
#include "base/text.h"

#include <stdio.h>

/* Enough for the standings of the largest tournament, though not for all its pairings. */
enum { ROWS_MAX = 300 };
enum { COLUMNS_MAX = 32, HASH_DIGITS = 12 };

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

static size_t row_count(const ReportSection *section) {
    return json_is_array(section->data) ? json_array_size(section->data) : 1;
}

static const json_t *row_at(const ReportSection *section, size_t index) {
    return json_is_array(section->data) ? json_array_get(section->data, index) : section->data;
}

/* How many of the table's columns it takes. An empty one is left out, but the lack of an Elo is
 * worth saying. */
static size_t span_of(const ReportSection *section, const ReportColumn *column) {
    for (size_t i = 0; i < row_count(section); i++) {
        const json_t *value = json_object_get(row_at(section, i), column->key);
        if (is_present(value)) return column->style == SHOW_SHARES ? json_array_size(value) : 1;
    }
    return strcmp(column->key, "elo") == 0;
}

static void add_headings(Table *table, const ReportColumn *column, size_t span) {
    ReportStyle style = column->style;
    bool is_text =
        style == SHOW_TEXT || style == SHOW_WORDS || style == SHOW_HASH || style == SHOW_COUNTS;
    for (size_t i = 0; i < span; i++) {
        char number[24];
        snprintf(number, sizeof number, "%zu", i + 1);
        table_add_column(table, style == SHOW_SHARES ? number : column->heading,
                         is_text ? ALIGN_LEFT : ALIGN_RIGHT);
    }
}

static void add_cells(Table *table, const json_t *row, const ReportColumn *column, size_t span) {
    for (size_t i = 0; i < span; i++) {
        const json_t *value = json_object_get(row, column->key);
        if (column->style == SHOW_SHARES) value = json_array_get(value, i);
        Buffer cell = {0};
        if (is_present(value) || column->style == SHOW_ELO)
            add_value(&cell, row, column, value);
        else
            buffer_add_char(&cell, '-');
        table_add_cell(table, buffer_text(&cell));
        buffer_free(&cell);
    }
}

static void add_title(Buffer *out, const ReportSection *section) {
    buffer_add_format(out, "%s%s\n", out->length ? "\n" : "", section->title);
}

static void add_table(Buffer *out, const ReportSection *section) {
    Table *table = table_new();
    const ReportColumn *columns = section->columns;
    size_t spans[COLUMNS_MAX], count = 0, width = 0;
    for (; columns[count].key; count++) {
        REQUIRE(count < COLUMNS_MAX);
        width += spans[count] = span_of(section, &columns[count]);
        add_headings(table, &columns[count], spans[count]);
    }
    size_t rows = row_count(section);
    for (size_t row = 0; row < rows && row < ROWS_MAX; row++)
        for (size_t i = 0; i < count; i++)
            add_cells(table, row_at(section, row), &columns[i], spans[i]);
    if (width) {
        add_title(out, section);
        table_write(table, out);
    }
    if (rows > ROWS_MAX) {
        buffer_add_text(out, "... and ");
        figure_add_count(out, (int64_t)(rows - ROWS_MAX));
        buffer_add_text(out, " more, which --json shows\n");
    }
    table_free(table);
}

static void add_section(Buffer *out, const ReportSection *section) {
    if (section->columns) {
        add_table(out, section);
    } else {
        add_title(out, section);
        chart_add_text(out, section->data);
    }
    if (section->note) buffer_add_text(out, section->note);
}

void report_add_sections(Buffer *out, const Report *report) {
    for (size_t i = 0; i < report->section_count; i++) add_section(out, &report->sections[i]);
}

static void add_extent(Buffer *out, const Run *run) {
    if (run->analyses_planned) {
        figure_add_count(out, run->analyses_stored);
        buffer_add_text(out, " of ");
        figure_add_count(out, run->analyses_planned);
        buffer_add_text(out, run->games_planned ? " analyses, " : " analyses");
        if (!run->games_planned) return;
    } else if (run->has_plan && !run->games_planned) {
        buffer_add_text(out, "with nothing to play");
        return;
    }
    figure_add_count(out, run->games_stored);
    buffer_add_text(out, run->is_ceiling && run->state != RUN_FINISHED ? " of at most " : " of ");
    figure_add_count(out, run->games_planned);
    buffer_add_text(out, " games");
}

void report_add_heading(Buffer *out, const Run *run) {
    buffer_add_format(out, "Run %lld: ", (long long)run->id);
    text_add_printable(out, run->name, strlen(run->name));
    buffer_add_format(out, " (%s %s", run->game, run->kind);
    if (run->has_plan) buffer_add_format(out, ", seed %lld", (long long)run->seed);
    buffer_add_format(out, ")\n%s, ", RUN_STATE_NAMES[run->state]);
    add_extent(out, run);
    buffer_add_char(out, '\n');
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
    if (!census->games && !report->needs_no_games) {
        buffer_add_text(out, "\nNo games have been stored.\n");
        return;
    }
    report_add_sections(out, report);
    if (!census->games || !census->is_scanned) return;
    buffer_add_text(out, "\nDuplicates  ");
    figure_add_count(out, census->duplicates);
    if (census->duplicates) {
        buffer_add_text(out, " (");
        figure_add_share(out, (double)census->duplicates / (double)census->games);
        buffer_add_text(out, " of the games repeat an earlier one)");
    }
    buffer_add_format(out, "\nDigest      %s\n", census->digest);
}
