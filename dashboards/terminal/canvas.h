/* The cells of a screen, in memory. Screens draw on it through draw.h. */
#pragma once

#include "dashboards/terminal/draw.h"

#include <wchar.h>

enum { CELL_CHARACTERS_MAX = 3 };

typedef struct {
    /* A character and its accents, ended by 0. Empty in the right half of a wide character. */
    wchar_t text[CELL_CHARACTERS_MAX + 1];
    Style style;
    int target, key; /* What a click here means, or 0. */
} CanvasCell;

typedef struct {
    bool unicode; /* Needs LC_CTYPE to be UTF-8. */
    Palette palette;
} Abilities;

struct Canvas {
    int width, height;
    Abilities abilities;
    CanvasCell *cells;
};

Canvas *canvas_new(int width, int height, Abilities abilities); /* Blank. */
void canvas_free(Canvas *canvas);                               /* Accepts NULL. */

static inline Area canvas_area(Canvas *canvas) {
    return (Area){canvas, 0, 0, canvas->width, canvas->height};
}

static inline CanvasCell *canvas_cell(const Canvas *canvas, int x, int y) {
    return &canvas->cells[y * canvas->width + x];
}

/* Puts a character that fits, of width 1 or 2. What is left of a wide one under it is blanked. */
void canvas_put(Canvas *canvas, int x, int y, wchar_t character, Style style);
/* Blanks it all, and forgets what clicks mean. */
void canvas_clear(Canvas *canvas);
/* In the locale's encoding, without trailing spaces; for the caller to free. */
char *canvas_row_text(const Canvas *canvas, int y);
