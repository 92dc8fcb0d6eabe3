/* A report's tables and charts, from the `sections` of docs/api.md. */
#pragma once

#include "dashboards/terminal/draw.h"

#include <jansson.h>

/* From row `y`, which may be outside the area; returns the row after them. A table that is too wide
 * goes on below, with its first column again and its rows numbered. */
int sections_draw(Area area, int y, const json_t *sections);
