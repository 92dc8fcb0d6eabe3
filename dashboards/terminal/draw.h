/* Drawing on a canvas in memory. Nothing reaches outside the Area that it is drawn in, and any text
 * is safe: control characters and broken UTF-8 are spelled out, and widths are in columns. Without
 * Unicode, common signs become their like in ASCII (± is +/-) and other characters \uNNNN. */
#pragma once

#include "base/check.h"
#include "dashboards/terminal/glyphs.h"
#include "dashboards/terminal/theme.h"

typedef struct Canvas Canvas;

/* A rectangle of a canvas: a plain value. Drawing counts from its own top left corner. */
typedef struct {
    Canvas *canvas;
    int x, y, width, height;
} Area;

/* The part of the rectangle that is inside `area`, perhaps empty. */
Area area_part(Area area, int x, int y, int width, int height);
static inline Area area_row(Area area, int y) { return area_part(area, 0, y, area.width, 1); }
/* Cuts so many rows or columns, or all there are, off `*area` and returns them. */
Area area_cut_top(Area *area, int rows);
Area area_cut_left(Area *area, int columns);
Area area_cut_right(Area *area, int columns);

bool area_has_unicode(Area area);
/* If not, squares have no shades, and the sides must differ in shape or case. */
bool area_has_colour(Area area);
const char *area_glyph(Area area, Glyph glyph);

/* Until the next drawing, a click in `area` carries `target`, which is above 0; the last one wins.
 */
void area_set_target(Area area, int target);
/* Until the next drawing, a click in `area` is a press of `key`. */
void area_set_key(Area area, int key);

/* How many columns draw_text would fill, given room. */
int draw_width(Area area, const char *text);
/* One line, ending in an ellipsis if it is too long. NULL is "". Returns the column after it. */
int draw_text(Area area, int x, int y, Style style, const char *text);
int draw_format(Area area, int x, int y, Style style, const char *format, ...) PRINTF_LIKE(5, 6);
/* Against the right edge, or in the middle. Each returns the column at which the text begins. */
int draw_right(Area area, int y, Style style, const char *text);
int draw_centred(Area area, int y, Style style, const char *text);
/* From row `y` on, broken at spaces and line breaks. Returns the row after it, even if that is
 * outside, so an area of no height measures. */
int draw_wrapped(Area area, int y, Style style, const char *text);

void draw_fill(Area area, Style style); /* With spaces. */
void draw_repeat(Area area, int x, int y, int count, Style style, Glyph glyph);
/* A border, with `title` (or NULL) in its top edge. Returns the inside. */
Area draw_box(Area area, Style style, const char *title);
/* Across the first row; `share` is from 0 to 1. */
void draw_progress(Area area, Style style, double share);
/* Down the last column, unless all `count` rows are among the `shown` from `first`. */
void draw_scroll_bar(Area area, int first, int shown, int count);
/* A heading and a paragraph in the middle: for when there is nothing else to show. */
void draw_message(Area area, Style style, const char *heading, const char *text);
