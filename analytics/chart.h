/* Curves as part of a report's document, for any front end to draw:
 *     {"x", "y", "series": [{"name", "points": [{"label", "x", "y", "low", "high", "mark"}]}]} */
#pragma once

#include "base/buffer.h"

#include <jansson.h>

typedef struct {
    const char *label;
    double x, y;      /* `y` is not negative. */
    double low, high; /* The range about `y`. */
    const char *mark; /* A few words that single it out; or NULL. */
} ChartPoint;

/* The arguments name the axes. */
json_t *chart_new(const char *x, const char *y);
void chart_add_series(json_t *chart, const char *name);
void chart_add_point(json_t *chart, ChartPoint point); /* To the last series. */

/* A bar for each point, in plain ASCII and all on one scale from 0: `#` to its low, then `-` to its
 * high. Names, labels and marks are shown as they are, so none may be a user's text. */
void chart_add_text(Buffer *out, const json_t *chart);
