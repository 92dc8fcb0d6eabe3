#include "dashboards/data/parts.h"

#include "analytics/figure.h"
#include "analytics/json_member.h"
#include "analytics/report_cells.h"
#include "dashboards/data/words.h"

static const char *const STYLE_NAMES[] = {
    [SHOW_TEXT] = "text",       [SHOW_WORDS] = "words",   [SHOW_HASH] = "hash",
    [SHOW_YES_NO] = "yes_no",   [SHOW_COUNT] = "count",   [SHOW_COUNTS] = "counts",
    [SHOW_DECIMAL] = "decimal", [SHOW_NUMBER] = "number", [SHOW_MEASURE] = "measure",
    [SHOW_LLR] = "llr",         [SHOW_SHARE] = "share",   [SHOW_SHARES] = "shares",
    [SHOW_LEAD] = "lead",       [SHOW_ELO] = "elo"};

static json_t *describe_column(const ReportColumn *column, size_t part) {
    return json_pack("{ss ss ss ss}", "key", column->key, "heading",
                     report_heading(column, part, (char[REPORT_NUMBER_SIZE]){0}), "align",
                     report_column_is_text(column) ? "left" : "right", "style",
                     STYLE_NAMES[column->style]);
}

static json_t *describe_cell(const json_t *row, const ReportColumn *column, size_t part) {
    Buffer text = {0};
    report_add_cell(&text, row, column, part);
    json_t *cell = json_pack("{sO? ss}", "value", report_cell_value(row, column, part), "text",
                             buffer_text(&text));
    buffer_free(&text);
    return cell;
}

static void fill_table(json_t *table, const ReportSection *section) {
    json_t *columns = json_object_get(table, "columns"), *rows = json_object_get(table, "rows");
    size_t count = report_row_count(section);
    size_t shown = count < REPORT_ROWS_MAX ? count : REPORT_ROWS_MAX;
    for (size_t row = 0; row < shown; row++) json_array_append_new(rows, json_array());
    for (const ReportColumn *column = section->columns; column->key; column++) {
        for (size_t part = 0, span = report_column_span(section, column); part < span; part++) {
            json_array_append_new(columns, describe_column(column, part));
            for (size_t row = 0; row < shown; row++)
                json_array_append_new(json_array_get(rows, row),
                                      describe_cell(report_row_at(section, row), column, part));
        }
    }
    if (!json_array_size(columns)) json_array_clear(rows);
    data_put(table, "more", json_integer((json_int_t)(count - shown)));
}

static json_t *describe_chart(const json_t *data) {
    json_t *chart = json_deep_copy(data), *series = NULL, *point = NULL;
    size_t i = 0, k = 0;
    json_array_foreach(json_object_get(chart, "series"), i, series) {
        json_array_foreach(json_object_get(series, "points"), k, point) {
            Buffer text = {0};
            figure_add_measure(&text, json_number_at(point, "y"));
            data_put(point, "text", words_take_text(&text));
        }
    }
    return chart;
}

static json_t *describe_note(const char *note) {
    return note ? json_stringn(note, strlen(note) - 1) : NULL; /* Without its last line break. */
}

json_t *part_sections(const Report *report) {
    json_t *list = json_array();
    if (!report->census.games && !report->needs_no_games) return list;
    for (size_t i = 0; i < report->section_count; i++) {
        const ReportSection *section = &report->sections[i];
        json_t *object =
            json_pack("{ss so? s[] s[] si so?}", "title", section->title, "note",
                      describe_note(section->note), "columns", "rows", "more", 0, "chart",
                      section->columns ? NULL : describe_chart(section->data));
        if (section->columns) fill_table(object, section);
        if (!section->columns || section->note || json_array_size(json_object_get(object, "rows")))
            json_array_append(list, object);
        json_decref(object);
    }
    return list;
}
