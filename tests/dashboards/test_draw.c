#include "dashboards/terminal/canvas.h"

#include "tests/support/test.h"

#include <locale.h>
#include <stdlib.h>

static const Abilities UNICODE = {true, PALETTE_256}, ASCII = {false, PALETTE_NONE};

static void assert_row(const Canvas *canvas, int y, const char *expected) {
    char *text = canvas_row_text(canvas, y);
    assert_string_equal(text, expected);
    free(text);
}

static void assert_drawn(Abilities abilities, int width, const char *text, const char *expected) {
    Canvas *canvas = canvas_new(width, 1, abilities);
    draw_text(canvas_area(canvas), 0, 0, STYLE_TEXT, text);
    assert_row(canvas, 0, expected);
    canvas_free(canvas);
}

TEST(controls_and_broken_text_are_spelled_out) {
    assert_drawn(UNICODE, 40, "a\033[2J\n\a\x7f", "a\\x1b[2J\\x0a\\x07\\x7f");
    assert_drawn(UNICODE, 40, "\xc2\x9b \xff", "\\xc2\\x9b \\xff");
    assert_drawn(UNICODE, 40, "a\u200fb", "a\\u200fb");
    assert_drawn(UNICODE, 40, "<b>\"%s\"</b>", "<b>\"%s\"</b>");
}

TEST(text_is_cut_by_columns) {
    assert_drawn(UNICODE, 5, "abcde", "abcde");
    assert_drawn(UNICODE, 5, "abcdef", "abcd…");
    assert_drawn(UNICODE, 6, "将棋盤", "将棋盤");
    assert_drawn(UNICODE, 4, "将棋盤", "将…");
    assert_drawn(UNICODE, 2, "e\u0301e\u0301", "e\u0301e\u0301");
    assert_drawn(ASCII, 5, "abcdef", "abcd~");
}

TEST(without_unicode_everything_is_ascii) {
    assert_drawn(ASCII, 40, "5 ± 2 é 😀", "5 +/- 2 \\u00e9 \\U0001f600");
    for (Glyph glyph = 0; glyph < GLYPH_COUNT; glyph++)
        assert_int_equal(strlen(glyph_text(glyph, false)), 1);
}

TEST(half_of_a_wide_character_is_never_left) {
    Canvas *canvas = canvas_new(6, 1, UNICODE);
    draw_text(canvas_area(canvas), 0, 0, STYLE_TEXT, "将棋盤");
    draw_text(canvas_area(canvas), 1, 0, STYLE_TEXT, "ab");
    assert_row(canvas, 0, " ab 盤");
    canvas_free(canvas);
}

TEST(paragraphs_break_at_spaces_and_long_words_anywhere) {
    Canvas *canvas = canvas_new(7, 6, UNICODE);
    assert_int_equal(
        draw_wrapped(canvas_area(canvas), 0, STYLE_TEXT, "one two three\n\nabcdefghij"), 5);
    static const char *const ROWS[] = {"one two", "three", "", "abcdefg", "hij", ""};
    for (int y = 0; y < 6; y++) assert_row(canvas, y, ROWS[y]);
    canvas_free(canvas);
}

static void draw_everything(Area area, int x, int y) {
    static const char TEXT[] = "\u0301将棋 and a long tail\033";
    draw_text(area, x, y, STYLE_BAD, TEXT);
    draw_right(area, y, STYLE_BAD, TEXT);
    draw_centred(area, y, STYLE_BAD, TEXT);
    draw_wrapped(area, y, STYLE_BAD, TEXT);
    draw_repeat(area, x, y, 30, STYLE_BAD, GLYPH_DOT);
    draw_box(area, STYLE_BAD, TEXT);
    draw_progress(area, STYLE_BAD, x / 2.0);
    draw_scroll_bar(area, 3, 2, 5);
    draw_message(area, STYLE_BAD, TEXT, TEXT);
    draw_fill(area_part(area, x, y, 30, 30), STYLE_BAD);
}

TEST(nothing_is_drawn_outside_its_area) {
    for (int size = 0; size < 9 * 4; size++) {
        int width = size % 9, height = size / 9;
        Canvas *canvas = canvas_new(12, 7, UNICODE);
        for (int at = -3; at < 10; at++)
            draw_everything(area_part(canvas_area(canvas), 2, 2, width, height), at, at / 2);
        for (int i = 0; i < 12 * 7; i++) {
            int x = i % 12, y = i / 12;
            bool is_inside = x >= 2 && x < 2 + width && y >= 2 && y < 2 + height;
            const CanvasCell *cell = canvas_cell(canvas, x, y);
            assert_true(is_inside || (cell->style == STYLE_TEXT && wcscmp(cell->text, L" ") == 0));
        }
        canvas_free(canvas);
    }
}

int main(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8")) return 77;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(controls_and_broken_text_are_spelled_out),
        cmocka_unit_test(text_is_cut_by_columns),
        cmocka_unit_test(without_unicode_everything_is_ascii),
        cmocka_unit_test(half_of_a_wide_character_is_never_left),
        cmocka_unit_test(paragraphs_break_at_spaces_and_long_words_anywhere),
        cmocka_unit_test(nothing_is_drawn_outside_its_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
