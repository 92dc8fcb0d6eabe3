/* The lines of the list of runs. A run is as data_runs gives it. */
#pragma once

#include "dashboards/terminal/draw.h"

#include <jansson.h>

typedef enum {
    RUNS_ID,
    RUNS_NAME,
    RUNS_GAME,
    RUNS_KIND,
    RUNS_STATE,
    RUNS_PROGRESS,
    RUNS_SCORE,
    RUNS_COLUMN_COUNT
} RunsColumn;

typedef struct {
    int widths[RUNS_COLUMN_COUNT]; /* 0 where there is no room. */
} RunsTable;

RunsTable runs_table_fit(Area area, const json_t *runs);
void runs_table_draw_heading(const RunsTable *table, Area row);
void runs_table_draw_run(const RunsTable *table, Area row, const json_t *run, bool is_selected);
