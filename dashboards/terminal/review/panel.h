/* The lines beside a review's board. */
#pragma once

#include "dashboards/terminal/review/analysis.h"
#include "dashboards/terminal/review/playouts.h"

enum { REVIEW_PANEL_ROWS = 5 };

/* With too few rows, the least urgent lines are left out. */
void review_panel_draw(Area area, const Lines *lines, const ReviewAnalysis *analysis,
                       const Playouts *playouts);
