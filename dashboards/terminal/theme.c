#include "dashboards/terminal/theme.h"

#include <stddef.h>

const char *const THEME_NAMES[] = {"classic", "modern", "minimalist", NULL};

typedef struct {
    int paper, inks[INK_COUNT];
} Square;

/* Numbers from 16 up, whose colours are the same in every terminal. */
typedef struct {
    int paper, text, muted, strong, accent, good, warning, bad;
    int selection, on_selection, bar, on_bar;
    Square squares[SHADE_COUNT];
} Colours;

enum { DEEPEST = 16, BRIGHTEST = 231, FELT = 29 };

static const Colours COLOURS[THEME_COUNT] = {
    [THEME_CLASSIC] = {.paper = 234,
                       .text = 253,
                       .muted = 246,
                       .strong = 230,
                       .accent = 179,
                       .good = 114,
                       .warning = 221,
                       .bad = 210,
                       .selection = 179,
                       .on_selection = DEEPEST,
                       .bar = 236,
                       .on_bar = 252,
                       .squares = {[SHADE_LIGHT] = {223, {DEEPEST, DEEPEST, 238}},
                                   [SHADE_DARK] = {180, {DEEPEST, DEEPEST, 238}},
                                   [SHADE_CURSOR] = {215, {DEEPEST, DEEPEST, DEEPEST}},
                                   [SHADE_PICKED] = {113, {DEEPEST, DEEPEST, DEEPEST}},
                                   [SHADE_TARGET] = {151, {DEEPEST, DEEPEST, DEEPEST}},
                                   [SHADE_HINT] = {117, {DEEPEST, DEEPEST, DEEPEST}},
                                   [SHADE_FELT_TARGET] = {71, {DEEPEST, DEEPEST, DEEPEST}},
                                   [SHADE_FELT_CURSOR] = {63, {BRIGHTEST, DEEPEST, BRIGHTEST}},
                                   [SHADE_FELT] = {FELT, {BRIGHTEST, DEEPEST, DEEPEST}},
                                   [SHADE_LAST_MOVE] = {185, {DEEPEST, DEEPEST, 238}},
                                   [SHADE_FELT_LAST_MOVE] = {131, {BRIGHTEST, DEEPEST, DEEPEST}}}},
    [THEME_MODERN] = {.paper = 233,
                      .text = 252,
                      .muted = 103,
                      .strong = BRIGHTEST,
                      .accent = 81,
                      .good = 84,
                      .warning = 222,
                      .bad = 211,
                      .selection = 25,
                      .on_selection = BRIGHTEST,
                      .bar = 235,
                      .on_bar = 189,
                      .squares = {[SHADE_LIGHT] = {189, {DEEPEST, DEEPEST, 237}},
                                  [SHADE_DARK] = {110, {DEEPEST, DEEPEST, 237}},
                                  [SHADE_CURSOR] = {218, {DEEPEST, DEEPEST, DEEPEST}},
                                  [SHADE_PICKED] = {75, {DEEPEST, DEEPEST, DEEPEST}},
                                  [SHADE_TARGET] = {153, {DEEPEST, DEEPEST, DEEPEST}},
                                  [SHADE_HINT] = {222, {DEEPEST, DEEPEST, DEEPEST}},
                                  [SHADE_FELT_TARGET] = {71, {DEEPEST, DEEPEST, DEEPEST}},
                                  [SHADE_FELT_CURSOR] = {131, {BRIGHTEST, DEEPEST, BRIGHTEST}},
                                  [SHADE_FELT] = {FELT, {BRIGHTEST, DEEPEST, DEEPEST}},
                                  [SHADE_LAST_MOVE] = {122, {DEEPEST, DEEPEST, 237}},
                                  [SHADE_FELT_LAST_MOVE] = {98, {BRIGHTEST, DEEPEST, DEEPEST}}}},
    [THEME_MINIMALIST] = {.paper = BRIGHTEST,
                          .text = 235,
                          .muted = 242,
                          .strong = DEEPEST,
                          .accent = DEEPEST,
                          .good = 22,
                          .warning = 94,
                          .bad = 124,
                          .selection = 237,
                          .on_selection = BRIGHTEST,
                          .bar = 254,
                          .on_bar = 237,
                          .squares = {[SHADE_LIGHT] = {255, {DEEPEST, DEEPEST, 239}},
                                      [SHADE_DARK] = {250, {DEEPEST, DEEPEST, 238}},
                                      [SHADE_CURSOR] = {216, {DEEPEST, DEEPEST, DEEPEST}},
                                      [SHADE_PICKED] = {110, {DEEPEST, DEEPEST, DEEPEST}},
                                      [SHADE_TARGET] = {152, {DEEPEST, DEEPEST, DEEPEST}},
                                      [SHADE_HINT] = {151, {DEEPEST, DEEPEST, DEEPEST}},
                                      [SHADE_FELT_TARGET] = {248, {DEEPEST, DEEPEST, DEEPEST}},
                                      [SHADE_FELT_CURSOR] = {63, {BRIGHTEST, DEEPEST, BRIGHTEST}},
                                      [SHADE_FELT] = {243, {BRIGHTEST, DEEPEST, DEEPEST}},
                                      [SHADE_LAST_MOVE] = {229, {DEEPEST, DEEPEST, 239}},
                                      [SHADE_FELT_LAST_MOVE] = {131,
                                                                {BRIGHTEST, DEEPEST, DEEPEST}}}},
};

static Paint in_256_colours(const Colours *c, Style style) {
    switch (style) {
    case STYLE_TEXT: return (Paint){.ink = c->text, .paper = c->paper};
    case STYLE_MUTED: return (Paint){.ink = c->muted, .paper = c->paper};
    case STYLE_STRONG: return (Paint){.ink = c->strong, .paper = c->paper, .bold = true};
    case STYLE_ACCENT: return (Paint){.ink = c->accent, .paper = c->paper, .bold = true};
    case STYLE_GOOD: return (Paint){.ink = c->good, .paper = c->paper};
    case STYLE_WARNING: return (Paint){.ink = c->warning, .paper = c->paper};
    case STYLE_BAD: return (Paint){.ink = c->bad, .paper = c->paper};
    case STYLE_SELECTED: return (Paint){.ink = c->on_selection, .paper = c->selection};
    case STYLE_BAR: return (Paint){.ink = c->on_bar, .paper = c->bar};
    case STYLE_BAR_KEY: return (Paint){.ink = c->accent, .paper = c->bar, .bold = true};
    default: break;
    }
    int index = (int)style - STYLE_SQUARES;
    const Square *square = &c->squares[index / INK_COUNT];
    return (Paint){.ink = square->inks[index % INK_COUNT], .paper = square->paper};
}

static Paint without_colour(Style style) {
    bool is_bar = style == STYLE_BAR || style == STYLE_BAR_KEY;
    return (Paint){.ink = -1,
                   .paper = -1,
                   .bold = style == STYLE_STRONG || style == STYLE_ACCENT || style == STYLE_BAD ||
                           style == STYLE_WARNING || style == STYLE_BAR_KEY,
                   .reverse = is_bar || style == STYLE_SELECTED};
}

/* Each terminal has its own idea of the eight. These four are light in all of them, so they go on
 * black, which leaves no shades for squares. */
static Paint in_8_colours(Theme theme, Style style) {
    enum { BLACK = 0, GREEN = 2, YELLOW = 3, CYAN = 6, WHITE = 7 };
    Paint paint = without_colour(style);
    if (theme == THEME_MINIMALIST) return paint;
    paint.paper = BLACK;
    paint.ink = style == STYLE_GOOD                                ? GREEN
                : style == STYLE_WARNING || style == STYLE_BAD     ? YELLOW
                : style != STYLE_ACCENT && style != STYLE_SELECTED ? WHITE
                : theme == THEME_CLASSIC                           ? YELLOW
                                                                   : CYAN;
    return paint;
}

Paint theme_paint(Theme theme, Palette palette, Style style) {
    return palette == PALETTE_256 ? in_256_colours(&COLOURS[theme], style)
           : palette == PALETTE_8 ? in_8_colours(theme, style)
                                  : without_colour(style);
}
