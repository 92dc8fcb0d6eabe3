#include "dashboards/terminal/run/sections.h"

#include "analytics/json_member.h"
#include "base/memory.h"
#include "dashboards/terminal/run/statistics.h"

#include <ctype.h>

enum { GAP = 2, GUTTER = 4, BAR_WIDTH_MAX = 50 };

typedef struct {
    const json_t *columns, *rows;
    int *widths;
    int gutter; /* For the numbers of the rows, which tie the parts of a split table together. */
} Sheet;

static int at_most(int most, int value) { return value < most ? value : most; }
static int at_least(int least, int value) { return value > least ? value : least; }

/* Row 0 has the headings. */
static const char *cell_text(const Sheet *sheet, size_t row, size_t column) {
    if (!row) return json_text_at(json_array_get(sheet->columns, column), "heading");
    return json_text_at(json_array_get(json_array_get(sheet->rows, row - 1), column), "text");
}

/* Any column fits beside the first. Returns the width of them all. */
static int measure(Area area, Sheet *sheet) {
    int total = -GAP;
    area_cut_left(&area, sheet->gutter);
    size_t count = json_array_size(sheet->columns);
    for (size_t column = 0; column < count; column++) {
        int width = 1;
        for (size_t row = 0; row <= json_array_size(sheet->rows); row++)
            width = at_least(width, draw_width(area, cell_text(sheet, row, column)));
        int room = column ? area.width - sheet->widths[0] - GAP : area.width / (count > 1 ? 2 : 1);
        sheet->widths[column] = at_most(room, width);
        total += GAP + sheet->widths[column];
    }
    return total;
}

static int draw_cell(Area *rest, int y, const Sheet *sheet, size_t row, size_t column) {
    Area area = area_cut_left(rest, sheet->widths[column]);
    area_cut_left(rest, GAP);
    const char *text = cell_text(sheet, row, column);
    Style style = row ? STYLE_TEXT : STYLE_MUTED;
    if (draw_width(area, text) > area.width) return draw_wrapped(area, y, style, text);
    if (json_text_is(json_array_get(sheet->columns, column), "align", "right"))
        draw_right(area, y, style, text);
    else
        draw_text(area, 0, y, style, text);
    return y + 1;
}

/* The first column, and those from `from` up to `to`. */
static int draw_columns(Area area, int y, const Sheet *sheet, size_t from, size_t to) {
    for (size_t row = 0; row <= json_array_size(sheet->rows); row++) {
        Area rest = area;
        Area gutter = area_cut_left(&rest, sheet->gutter);
        if (row) draw_format(gutter, 0, y, STYLE_MUTED, "%zu", row);
        int end = draw_cell(&rest, y, sheet, row, 0);
        for (size_t column = from; column < to; column++)
            end = at_least(end, draw_cell(&rest, y, sheet, row, column));
        y = end;
    }
    return y;
}

static int draw_table(Area area, int y, const json_t *section) {
    Sheet sheet = {.columns = json_object_get(section, "columns"),
                   .rows = json_object_get(section, "rows")};
    size_t count = json_array_size(sheet.columns), to = 1;
    if (!count) return y;
    sheet.widths = memory_new(count, sizeof *sheet.widths);
    if (measure(area, &sheet) > area.width && json_array_size(sheet.rows) > 1) {
        sheet.gutter = GUTTER;
        measure(area, &sheet);
    }
    do {
        size_t from = to;
        for (int x = sheet.gutter + sheet.widths[0];
             to < count && x + GAP + sheet.widths[to] <= area.width; to++)
            x += GAP + sheet.widths[to];
        y = draw_columns(area, y + (from > 1), &sheet, from, to);
    } while (to < count);
    free(sheet.widths);
    int64_t more = json_integer_at(section, "more");
    if (more)
        draw_format(area, 0, y++, STYLE_MUTED, "and %lld more: see report --json", (long long)more);
    return y;
}

/* What all the bars of a chart share. */
typedef struct {
    double top;
    int label_width, text_width;
} Scale;

static void widen_scale(Area area, Scale *scale, const json_t *point) {
    if (json_number_at(point, "high") > scale->top) scale->top = json_number_at(point, "high");
    scale->label_width =
        at_least(scale->label_width, draw_width(area, json_text_at(point, "label")));
    scale->text_width = at_least(scale->text_width, draw_width(area, json_text_at(point, "text")));
}

/* With the signs of the text report, which its notes explain. */
static int draw_point(Area area, int y, const Scale *scale, const json_t *point) {
    draw_right(area_cut_left(&area, scale->label_width), y, STYLE_MUTED,
               json_text_at(point, "label"));
    area_cut_left(&area, 1);
    Area bar = area_cut_left(&area, at_most(BAR_WIDTH_MAX, area.width - scale->text_width - 1));
    for (int x = 0; x < bar.width; x++) {
        double value = (x + 0.5) / bar.width * scale->top;
        if (value < json_number_at(point, "high"))
            draw_text(bar, x, y, STYLE_ACCENT, value < json_number_at(point, "low") ? "#" : "-");
    }
    draw_text(area, 1, y, STYLE_TEXT, json_text_at(point, "text"));

    const char *mark = json_text_at(point, "mark");
    int x = scale->text_width + 1 + GAP;
    if (x + draw_width(area, mark) <= area.width)
        draw_text(area, x, y, STYLE_GOOD, mark);
    else if (*mark)
        return draw_wrapped(bar, y + 1, STYLE_GOOD, mark);
    return y + 1;
}

static int draw_chart(Area area, int y, const json_t *chart) {
    const json_t *all = json_object_get(chart, "series"), *series, *point;
    size_t i, j;
    Scale scale = {0};
    json_array_foreach(all, i, series) {
        json_array_foreach(json_object_get(series, "points"), j, point) {
            widen_scale(area, &scale, point);
        }
    }
    draw_format(area, 0, y++, STYLE_MUTED, "%s by %s", json_text_at(chart, "y"),
                json_text_at(chart, "x"));
    json_array_foreach(all, i, series) {
        if (*json_text_at(series, "name"))
            draw_text(area, 0, y++, STYLE_STRONG, json_text_at(series, "name"));
        json_array_foreach(json_object_get(series, "points"), j, point) {
            y = draw_point(area, y, &scale, point);
        }
    }
    return y;
}

/* Notes come broken for another width. Breaks within a sentence are mended. */
static int draw_note(Area area, int y, const char *note) {
    char *text = memory_text(note);
    for (char *c = text; *c; c++)
        if (c[1] == '\n' && c[2] && *c != '.' && !isupper((unsigned char)c[2]) && c[2] != ' ')
            c[1] = ' ';
    y = draw_wrapped(area, y, STYLE_MUTED, text);
    free(text);
    return y;
}

static int draw_section(Area area, int y, const json_t *section) {
    const json_t *chart = json_object_get(section, "chart");
    y = statistics_draw_heading(area, y, json_text_at(section, "title"));
    y = json_is_object(chart) ? draw_chart(area, y, chart) : draw_table(area, y, section);
    return draw_note(area, y, json_text_at(section, "note"));
}

int sections_draw(Area area, int y, const json_t *sections) {
    for (size_t i = 0; i < json_array_size(sections); i++)
        y = draw_section(area, y, json_array_get(sections, i)) + 1;
    return y;
}
