#include "dashboards/terminal/glyphs.h"

static const struct {
    const char *unicode, *ascii;
} GLYPHS[GLYPH_COUNT] = {
    [GLYPH_ACROSS] = {"─", "-"},      [GLYPH_DOWN] = {"│", "|"},
    [GLYPH_TOP_LEFT] = {"┌", "+"},    [GLYPH_TOP_RIGHT] = {"┐", "+"},
    [GLYPH_BOTTOM_LEFT] = {"└", "+"}, [GLYPH_BOTTOM_RIGHT] = {"┘", "+"},
    [GLYPH_BAR_FULL] = {"━", "#"},    [GLYPH_BAR_EMPTY] = {"─", "-"},
    [GLYPH_THUMB] = {"┃", "#"},       [GLYPH_ELLIPSIS] = {"…", "~"},
    [GLYPH_CRUMB] = {"›", ">"},       [GLYPH_POINTER] = {"▸", ">"},
    [GLYPH_DOT] = {"·", "."},         [GLYPH_LIVE] = {"●", "*"},
};

const char *glyph_text(Glyph glyph, bool unicode) {
    return unicode ? GLYPHS[glyph].unicode : GLYPHS[glyph].ascii;
}
