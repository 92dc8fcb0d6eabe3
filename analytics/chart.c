#include "analytics/chart.h"

#include "analytics/figure.h"
#include "analytics/json_figure.h"
#include "analytics/json_member.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { BAR_WIDTH = 40, LABEL_SIZE = 64 };

json_t *chart_new(const char *x, const char *y) {
    return json_pack("{ss ss s[]}", "x", x, "y", y, "series");
}

void chart_add_series(json_t *chart, const char *name) {
    json_array_append_new(json_object_get(chart, "series"),
                          json_pack("{ss s[]}", "name", name, "points"));
}

static json_t *points_of(const json_t *series, size_t index) {
    return json_object_get(json_array_get(series, index), "points");
}

void chart_add_point(json_t *chart, ChartPoint point) {
    const json_t *series = json_object_get(chart, "series");
    json_array_append_new(points_of(series, json_array_size(series) - 1),
                          json_pack("{ss so so so so ss?}", "label", point.label, "x",
                                    json_figure(point.x), "y", json_figure(point.y), "low",
                                    json_figure(point.low), "high", json_figure(point.high), "mark",
                                    point.mark));
}

/* `2x (8)`, or just `8` if the label says no more. */
static const char *label_of(const json_t *point, char out[LABEL_SIZE]) {
    char x[24];
    snprintf(x, sizeof x, "%g", json_number_at(point, "x"));
    const char *label = json_text_or_null(point, "label");
    if (strcmp(label, x) == 0) return label;
    snprintf(out, LABEL_SIZE, "%.32s (%s)", label, x);
    return out;
}

typedef struct {
    double top;
    int label_width;
} Scale;

static Scale find_scale(const json_t *series) {
    Scale scale = {0};
    for (size_t i = 0; i < json_array_size(series); i++) {
        for (size_t k = 0; k < json_array_size(points_of(series, i)); k++) {
            const json_t *point = json_array_get(points_of(series, i), k);
            int width = (int)strlen(label_of(point, (char[LABEL_SIZE]){0}));
            if (width > scale.label_width) scale.label_width = width;
            scale.top = fmax(scale.top, json_number_at(point, "high"));
        }
    }
    return scale;
}

static long length_of(const json_t *point, const char *key, Scale scale) {
    return scale.top > 0 ? lround(BAR_WIDTH * json_number_at(point, key) / scale.top) : 0;
}

static void add_bar(Buffer *out, const json_t *point, Scale scale) {
    buffer_add_format(out, "  %-*s |", scale.label_width, label_of(point, (char[LABEL_SIZE]){0}));
    long low = length_of(point, "low", scale), high = length_of(point, "high", scale);
    for (int i = 0; i <= BAR_WIDTH; i++) buffer_add_text(out, i < low ? "#" : i < high ? "-" : " ");
    figure_add_measure(out, json_number_at(point, "y"));
    const char *mark = json_text_or_null(point, "mark");
    if (mark) buffer_add_format(out, "  < %s", mark);
    buffer_add_char(out, '\n');
}

void chart_add_text(Buffer *out, const json_t *chart) {
    const json_t *series = json_object_get(chart, "series");
    Scale scale = find_scale(series);
    for (size_t i = 0; i < json_array_size(series); i++) {
        buffer_add_format(out, "%s, by %s:\n", json_text_or_null(json_array_get(series, i), "name"),
                          json_text_or_null(chart, "x"));
        for (size_t k = 0; k < json_array_size(points_of(series, i)); k++)
            add_bar(out, json_array_get(points_of(series, i), k), scale);
    }
}
