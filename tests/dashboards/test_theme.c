#include "dashboards/terminal/theme.h"

#include "tests/support/test.h"

#include <math.h>

/* The palette of xterm: 16 named colours, a cube of 6 levels a side, and 24 greys. */
static unsigned rgb_of(int colour) {
    static const unsigned NAMED[8] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00,
                                      0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5};
    static const unsigned LEVELS[6] = {0, 95, 135, 175, 215, 255};
    assert_true((colour >= 0 && colour < 8) || (colour >= 16 && colour < 256));
    if (colour < 8) return NAMED[colour];
    if (colour >= 232) return (8 + 10 * (unsigned)(colour - 232)) * 0x010101;
    int cube = colour - 16;
    return LEVELS[cube / 36] << 16 | LEVELS[cube / 6 % 6] << 8 | LEVELS[cube % 6];
}

/* This and the ratio are as WCAG 2 defines them. */
static double luminance(unsigned rgb) {
    static const double WEIGHTS[3] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++, rgb >>= 8) {
        double level = (rgb & 0xff) / 255.0;
        sum += WEIGHTS[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(int one, int other) {
    double ratio = (luminance(rgb_of(one)) + 0.05) / (luminance(rgb_of(other)) + 0.05);
    return ratio > 1 ? ratio : 1 / ratio;
}

TEST(the_measure_gives_the_known_ratios) {
    assert_true(fabs(contrast(16, 231) - 21) < 1e-9);
    /* #767676 is the lightest grey that passes on white. */
    assert_true(fabs(contrast(243, 231) - 4.54) < 0.005);
    assert_true(contrast(244, 231) < 4.5);
}

static void check_contrast(Theme theme, Palette palette) {
    for (Style style = 0; style < STYLE_COUNT; style++) {
        Paint paint = theme_paint(theme, palette, style);
        double ratio = contrast(paint.ink, paint.paper);
        if (ratio < 4.5)
            fail_msg("%s, style %d: %d on %d is %.2f to 1", THEME_NAMES[theme], style, paint.ink,
                     paint.paper, ratio);
    }
}

TEST(every_style_of_every_theme_has_a_contrast_of_four_and_a_half) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) check_contrast(theme, PALETTE_256);
    check_contrast(THEME_CLASSIC, PALETTE_8);
    check_contrast(THEME_MODERN, PALETTE_8);
}

TEST(discs_differ_from_each_other_and_squares_from_their_neighbours) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        for (Shade shade = SHADE_FELT; shade <= SHADE_FELT_LAST_MOVE; shade++)
            assert_true(
                contrast(theme_paint(theme, PALETTE_256, style_square(shade, INK_WHITE)).ink,
                         theme_paint(theme, PALETTE_256, style_square(shade, INK_BLACK)).ink) >=
                4.5);
        assert_true(
            contrast(theme_paint(theme, PALETTE_256, style_square(SHADE_LIGHT, INK_MARK)).paper,
                     theme_paint(theme, PALETTE_256, style_square(SHADE_DARK, INK_MARK)).paper) >=
            1.4);
    }
}

TEST(without_colour_the_selection_still_shows) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        for (Style style = 0; style < STYLE_COUNT; style++) {
            Paint paint = theme_paint(theme, PALETTE_NONE, style);
            assert_true(paint.ink == -1 && paint.paper == -1);
        }
        for (Palette palette = PALETTE_NONE; palette <= PALETTE_8; palette++) {
            assert_true(theme_paint(theme, palette, STYLE_SELECTED).reverse);
            assert_false(theme_paint(theme, palette, STYLE_TEXT).reverse);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_measure_gives_the_known_ratios),
        cmocka_unit_test(every_style_of_every_theme_has_a_contrast_of_four_and_a_half),
        cmocka_unit_test(discs_differ_from_each_other_and_squares_from_their_neighbours),
        cmocka_unit_test(without_colour_the_selection_still_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
