/* The signs that are not letters, each with a twin in ASCII. All are one column wide. */
#pragma once

#include <stdbool.h>

typedef enum {
    GLYPH_ACROSS,
    GLYPH_DOWN,
    GLYPH_TOP_LEFT,
    GLYPH_TOP_RIGHT,
    GLYPH_BOTTOM_LEFT,
    GLYPH_BOTTOM_RIGHT,
    GLYPH_BAR_FULL,
    GLYPH_BAR_EMPTY,
    GLYPH_THUMB,    /* Of a scroll bar. */
    GLYPH_ELLIPSIS, /* Ends text that was cut short. */
    GLYPH_CRUMB,    /* Between breadcrumbs. */
    GLYPH_POINTER,  /* At what is selected. */
    GLYPH_DOT,      /* Between facts on a line; an empty square. */
    GLYPH_LIVE,
    GLYPH_COUNT,
} Glyph;

const char *glyph_text(Glyph glyph, bool unicode);
