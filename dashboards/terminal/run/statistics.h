/* A run's figures. Each block is drawn from row `y`, which may be outside the area, so that a page
 * of them can scroll, and returns the row after it. */
#pragma once

#include "dashboards/terminal/run/watched.h"

enum { PROGRESS_ROWS = 3 };

/* Its state, the progress bar, the time left and the score. `taken` columns at the end of the first
 * row are left alone. */
void statistics_draw_progress(Area area, const Watched *watched, int taken);

/* For little room: without the score, which is under the bar, and LOS. */
int statistics_draw_figures(Area area, int y, const Watched *watched);
int statistics_draw_results(Area area, int y, const Watched *watched);
/* All the blocks under their headings, side by side if there is room. */
int statistics_draw(Area area, int y, const Watched *watched);
/* The same in a column beside boards. */
void statistics_draw_sidebar(Area area, const Watched *watched);

/* A title with a rule after it. */
int statistics_draw_heading(Area area, int y, const char *title);
