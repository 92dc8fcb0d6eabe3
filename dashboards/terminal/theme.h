/* Colours. Everything is drawn in a Style, which fixes both ink and paper, so the styles are all
 * the pairs of colours that can reach the screen. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    SHADE_LIGHT,
    SHADE_DARK,
    SHADE_LAST_MOVE,
    SHADE_CURSOR,
    SHADE_PICKED,
    SHADE_TARGET,
    SHADE_HINT,        /* On felt too, where the square is empty. */
    SHADE_FELT_TARGET, /* Always empty. */
    SHADE_FELT,
    SHADE_FELT_CURSOR,
    SHADE_FELT_LAST_MOVE,
    SHADE_COUNT
} Shade;
/* What stands on a square. INK_MARK is for the dot on an empty one. Only one brightness stands out
 * from both white and black, and felt has it. Chequered boards need two, so they are drawn as in
 * print: all ink is dark, and White's pieces must be hollow. */
typedef enum { INK_WHITE, INK_BLACK, INK_MARK, INK_COUNT } Ink;

typedef enum {
    STYLE_TEXT,
    STYLE_MUTED,  /* Labels, coordinates, rules and boxes. */
    STYLE_STRONG, /* Names and figures that matter. */
    STYLE_ACCENT, /* Headings, keys, progress, the chosen box. */
    STYLE_GOOD,
    STYLE_WARNING,
    STYLE_BAD,
    STYLE_SELECTED, /* The row or button under the cursor. */
    STYLE_BAR,      /* The frame's top and bottom lines. */
    STYLE_BAR_KEY,
    STYLE_SQUARES, /* The first of those that style_square gives. */
    STYLE_COUNT = STYLE_SQUARES + SHADE_COUNT * INK_COUNT,
} Style;

static inline Style style_square(Shade shade, Ink ink) {
    return (Style)(STYLE_SQUARES + (int)shade * INK_COUNT + (int)ink);
}

typedef enum { THEME_CLASSIC, THEME_MODERN, THEME_MINIMALIST, THEME_COUNT } Theme;
extern const char *const THEME_NAMES[]; /* Ended by NULL. */

typedef enum { PALETTE_NONE, PALETTE_8, PALETTE_256 } Palette;

/* How a style is shown. */
typedef struct {
    int ink, paper; /* The terminal's colour numbers; -1 is its own default. */
    bool bold, reverse;
} Paint;

Paint theme_paint(Theme theme, Palette palette, Style style);
