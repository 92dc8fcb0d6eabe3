#include "dashboards/terminal/runs_table.h"

#include "analytics/json_member.h"
#include "base/text.h"
#include "store/run.h"

#include <stdio.h>

enum {
    MARGIN = 2,
    GAP = 2,
    NAME_WIDTH_USUAL = 24,
    PERCENT_WIDTH = 4,
    BAR_WIDTH = 11,
    SCORE_WIDTH_MIN = 16
};

static const struct {
    const char *heading, *key;
} COLUMNS[RUNS_COLUMN_COUNT] = {
    {"Run", NULL},      {"Name", "name"}, {"Game", "game"},   {"Kind", "kind"},
    {"State", "state"}, {"Done", NULL},   {"Score", "score"},
};

static const Style STATE_STYLES[RUN_STATE_COUNT] = {
    [RUN_QUEUED] = STYLE_TEXT,    [RUN_RUNNING] = STYLE_GOOD,    [RUN_PAUSED] = STYLE_WARNING,
    [RUN_FINISHED] = STYLE_MUTED, [RUN_CANCELLED] = STYLE_MUTED, [RUN_FAILED] = STYLE_BAD,
};

static const char *text_of(const json_t *run, RunsColumn column) {
    return json_text_at(run, COLUMNS[column].key);
}

static int widest(Area area, const json_t *runs, RunsColumn column) {
    int most = draw_width(area, COLUMNS[column].heading);
    for (size_t i = 0; i < json_array_size(runs); i++) {
        int width = draw_width(area, text_of(json_array_get(runs, i), column));
        if (width > most) most = width;
    }
    return most;
}

/* Widens a column towards `wanted`, unless it could not reach `least`. */
static void widen(RunsTable *table, int *room, RunsColumn column, int least, int wanted) {
    int *width = &table->widths[column];
    int available = *room + (*width ? *width : -GAP);
    if (available < (least < wanted ? least : wanted) || wanted <= *width) return;
    *width = available < wanted ? available : wanted;
    *room = available - *width;
}

RunsTable runs_table_fit(Area area, const json_t *runs) {
    json_int_t newest = json_integer_at(json_array_get(runs, 0), "id");
    int digits = snprintf(NULL, 0, "%3lld", newest), name = widest(area, runs, RUNS_NAME);
    int game = widest(area, runs, RUNS_GAME), kind = widest(area, runs, RUNS_KIND);
    int state = (int)strlen(RUN_STATE_NAMES[RUN_CANCELLED]), bar = PERCENT_WIDTH + BAR_WIDTH;
    int score = widest(area, runs, RUNS_SCORE);
    /* What matters most comes first. */
    const struct {
        RunsColumn column;
        int least, wanted;
    } wishes[] = {
        {RUNS_ID, digits, digits},
        {RUNS_STATE, state, state},
        {RUNS_PROGRESS, PERCENT_WIDTH, PERCENT_WIDTH},
        {RUNS_NAME, 1, name < NAME_WIDTH_USUAL ? name : NAME_WIDTH_USUAL},
        {RUNS_PROGRESS, bar, bar},
        {RUNS_GAME, game, game},
        {RUNS_SCORE, SCORE_WIDTH_MIN, score},
        {RUNS_KIND, kind, kind},
        {RUNS_NAME, 1, name},
    };
    RunsTable table = {0};
    int room = area.width - MARGIN + GAP - 1;
    for (size_t i = 0; i < COUNT_OF(wishes); i++)
        widen(&table, &room, wishes[i].column, wishes[i].least, wishes[i].wanted);
    return table;
}

static Area cell_of(const RunsTable *table, Area row, RunsColumn column) {
    int x = MARGIN;
    for (RunsColumn before = 0; before < column; before++)
        if (table->widths[before]) x += table->widths[before] + GAP;
    return area_part(row, x, 0, table->widths[column], 1);
}

void runs_table_draw_heading(const RunsTable *table, Area row) {
    draw_right(cell_of(table, row, RUNS_ID), 0, STYLE_MUTED, COLUMNS[RUNS_ID].heading);
    for (RunsColumn column = RUNS_NAME; column < RUNS_COLUMN_COUNT; column++)
        draw_text(cell_of(table, row, column), 0, 0, STYLE_MUTED, COLUMNS[column].heading);
}

static void draw_share(Area cell, double share, Style bar_style, Style text_style) {
    draw_format(area_cut_right(&cell, PERCENT_WIDTH), 0, 0, text_style, "%3d%%",
                (int)(share * 100));
    area_cut_right(&cell, 1);
    draw_progress(cell, bar_style, share);
}

void runs_table_draw_run(const RunsTable *table, Area row, const json_t *run, bool is_selected) {
    int state = text_index(text_of(run, RUNS_STATE), RUN_STATE_NAMES);
    Style styles[RUNS_COLUMN_COUNT] = {
        [RUNS_ID] = STYLE_MUTED,
        [RUNS_NAME] = STYLE_STRONG,
        [RUNS_GAME] = STYLE_MUTED,
        [RUNS_KIND] = STYLE_MUTED,
        [RUNS_STATE] = state < 0 ? STYLE_TEXT : STATE_STYLES[state],
    };
    if (is_selected) {
        for (int i = 0; i < RUNS_COLUMN_COUNT; i++) styles[i] = STYLE_SELECTED;
        draw_fill(row, STYLE_SELECTED);
        draw_text(row, 0, 0, STYLE_SELECTED, area_glyph(row, GLYPH_POINTER));
    }
    char id[32];
    snprintf(id, sizeof id, "%lld", (long long)json_integer_at(run, "id"));
    draw_right(cell_of(table, row, RUNS_ID), 0, styles[RUNS_ID], id);
    for (RunsColumn column = 0; column < RUNS_COLUMN_COUNT; column++)
        if (COLUMNS[column].key)
            draw_text(cell_of(table, row, column), 0, 0, styles[column], text_of(run, column));
    draw_share(cell_of(table, row, RUNS_PROGRESS), json_number_at(run, "progress"),
               styles[RUNS_STATE], styles[RUNS_PROGRESS]);
}
