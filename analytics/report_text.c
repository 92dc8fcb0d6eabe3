#include "analytics/report_text.h"

#include "analytics/chart.h"
#include "analytics/figure.h"
#include "analytics/report_cells.h"
#include "base/table.h"
#include "base/text.h"

static void add_headings(Table *table, const ReportColumn *column, size_t span) {
    for (size_t i = 0; i < span; i++)
        table_add_column(table, report_heading(column, i, (char[REPORT_NUMBER_SIZE]){0}),
                         report_column_is_text(column) ? ALIGN_LEFT : ALIGN_RIGHT);
}

static void add_cells(Table *table, const json_t *row, const ReportColumn *column, size_t span) {
    for (size_t i = 0; i < span; i++) {
        Buffer cell = {0};
        report_add_cell(&cell, row, column, i);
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
    size_t spans[REPORT_COLUMNS_MAX], count = 0, width = 0;
    for (; columns[count].key; count++) {
        REQUIRE(count < REPORT_COLUMNS_MAX);
        width += spans[count] = report_column_span(section, &columns[count]);
        add_headings(table, &columns[count], spans[count]);
    }
    size_t rows = report_row_count(section);
    for (size_t row = 0; row < rows && row < REPORT_ROWS_MAX; row++)
        for (size_t i = 0; i < count; i++)
            add_cells(table, report_row_at(section, row), &columns[i], spans[i]);
    if (width) {
        add_title(out, section);
        table_write(table, out);
    }
    if (rows > REPORT_ROWS_MAX) {
        buffer_add_text(out, "... and ");
        figure_add_count(out, (int64_t)(rows - REPORT_ROWS_MAX));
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

void report_add_extent(Buffer *out, const Run *run) {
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
    report_add_extent(out, run);
    buffer_add_char(out, '\n');
    for (const char *line = run->message; *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        text_add_printable(out, line, length);
        buffer_add_char(out, '\n');
        line += length;
    }
}

void report_add_text(Buffer *out, const Report *report) {
    const GameCensus *census = &report->census;
    report_add_heading(out, &report->run);
    if (!census->games && !report->needs_no_games) {
        buffer_add_text(out, "\nNo games have been stored.\n");
        return;
    }
    report_add_sections(out, report);
    if (!census->games || !census->is_scanned) return;
    buffer_add_text(out, "\nDuplicates  ");
    figure_add_count(out, census->duplicates);
    if (census->duplicates && report->repeats_on_purpose) {
        buffer_add_text(out, " (the same games are played again on purpose)");
    } else if (census->duplicates) {
        buffer_add_text(out, " (");
        figure_add_share(out, (double)census->duplicates / (double)census->games);
        buffer_add_text(out, " of the games repeat an earlier one)");
    }
    buffer_add_format(out, "\nDigest      %s\n", census->digest);
}
