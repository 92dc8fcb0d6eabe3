#include "dashboards/data/board.h"
#include "dashboards/terminal/board.h"
#include "dashboards/terminal/canvas.h"
#include "tests/support/test.h"

#include <locale.h>
#include <stdlib.h>

static const Abilities PLAIN = {false, PALETTE_NONE}, RICH = {true, PALETTE_256};

/* The labelled board after the NULL-terminated `moves`. */
static Canvas *draw_after(const char *game, const char *const *moves, SquareSize size,
                          Abilities abilities) {
    Error err;
    const Rules *rules = rules_find(game, &err);
    Position position;
    rules->start(&position);
    json_t *look = data_look(rules), *board = NULL;
    for (Move move = 0; *moves; moves++) {
        assert_true(rules->parse_move(&position, *moves, strlen(*moves), &move, &err));
        json_decref(board);
        board = data_board_after(rules, &position, move);
    }
    Canvas *canvas = canvas_new(60, 25, abilities);
    board_draw_labelled(canvas_area(canvas), size, look, board);
    json_decref(board);
    json_decref(look);
    return canvas;
}

#define MOVES(...) ((const char *[]){__VA_ARGS__, NULL})

static void expect_row(const Canvas *canvas, int y, const char *expected) {
    char *text = canvas_row_text(canvas, y);
    assert_string_equal(text, expected);
    free(text);
}

TEST(plain_chess_has_letters_and_signs_for_the_move_and_check) {
    Canvas *canvas = draw_after("chess", MOVES("e4", "f6", "Qh5"), (SquareSize){3, 1}, PLAIN);
    expect_row(canvas, 0, "8  r  n  b  q  k+ b  n  r");
    expect_row(canvas, 3, "5  .  .  .  .  .  .  . [Q]");
    expect_row(canvas, 7, "1  R  N  B [.] K  B  N  R");
    expect_row(canvas, 8, "   a  b  c  d  e  f  g  h");
    canvas_free(canvas);
}

TEST(plain_othello_marks_the_new_disc_on_a_small_board) {
    Canvas *canvas = draw_after("othello", MOVES("d3"), (SquareSize){2, 1}, PLAIN);
    expect_row(canvas, 2, "3 . . . X<. . . .");
    expect_row(canvas, 3, "4 . . . X X . . .");
    expect_row(canvas, 4, "5 . . . X O . . .");
    canvas_free(canvas);
}

static void expect_square(const Canvas *canvas, int file, int row, wchar_t sign, Shade shade,
                          Ink ink) {
    const CanvasCell *cell = canvas_cell(canvas, BOARD_LABEL_COLUMNS + 2 * file, row);
    assert_int_equal(cell->text[0], sign);
    assert_int_equal(cell->style, style_square(shade, ink));
}

TEST(colour_tells_the_sides_the_squares_and_the_move) {
    Canvas *canvas = draw_after("chess", MOVES("e4"), (SquareSize){2, 1}, RICH);
    expect_square(canvas, 0, 7, L'♖', SHADE_DARK, INK_BLACK);
    expect_square(canvas, 0, 0, L'♜', SHADE_LIGHT, INK_BLACK);
    expect_square(canvas, 4, 4, L'♙', SHADE_LAST_MOVE, INK_BLACK);
    expect_square(canvas, 4, 6, L' ', SHADE_LAST_MOVE, INK_MARK);
    canvas_free(canvas);

    canvas = draw_after("othello", MOVES("d3"), (SquareSize){2, 1}, RICH);
    expect_square(canvas, 3, 2, L'●', SHADE_FELT_LAST_MOVE, INK_BLACK);
    expect_square(canvas, 4, 4, L'●', SHADE_FELT, INK_WHITE);
    canvas_free(canvas);
}

TEST(colour_without_unicode_or_the_reverse_still_has_letters) {
    Canvas *canvas =
        draw_after("chess", MOVES("e4"), (SquareSize){2, 1}, (Abilities){false, PALETTE_256});
    expect_square(canvas, 4, 4, L'P', SHADE_LAST_MOVE, INK_BLACK);
    canvas_free(canvas);
    canvas = draw_after("chess", MOVES("e4"), (SquareSize){2, 1}, (Abilities){true, PALETTE_NONE});
    expect_row(canvas, 4, "4 · · · · P<· · ·");
    canvas_free(canvas);
}

int main(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8")) return 77;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_chess_has_letters_and_signs_for_the_move_and_check),
        cmocka_unit_test(plain_othello_marks_the_new_disc_on_a_small_board),
        cmocka_unit_test(colour_tells_the_sides_the_squares_and_the_move),
        cmocka_unit_test(colour_without_unicode_or_the_reverse_still_has_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
