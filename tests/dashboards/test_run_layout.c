#include "dashboards/terminal/run/jump.h"
#include "dashboards/terminal/run/layout.h"
#include "dashboards/terminal/run/pages.h"
#include "tests/support/test.h"

static void expect_grid(int width, int height, int columns, int rows, bool has_sidebar) {
    GridLayout layout = layout_grid(width, height);
    assert_int_equal(layout.columns, columns);
    assert_int_equal(layout.rows, rows);
    assert_int_equal(layout.sidebar_width > 0, has_sidebar);
}

TEST(columns_and_rows_follow_the_room) {
    expect_grid(40, 15, 2, 1, false);
    expect_grid(59, 26, 2, 1, false);
    expect_grid(60, 27, 3, 2, false);
    expect_grid(80, 19, 4, 1, false);
    expect_grid(160, 45, 6, 3, true);
    expect_grid(1000, 1000, 12, 5, true);
}

TEST(a_larger_terminal_has_a_larger_board) {
    assert_int_equal(layout_single(40, 15).square.width, 2);
    assert_int_equal(layout_single(80, 15).square.width, 3);
    assert_int_equal(layout_single(90, 27).square.width, 7);
    assert_int_equal(layout_single(160, 45).square.width, 7);
}

TEST(everything_fits_at_every_size) {
    for (int width = 40; width <= 400; width++) {
        for (int height = 15; height <= 120; height++) {
            GridLayout grid = layout_grid(width, height);
            assert_true(grid.columns * CELL_WIDTH + grid.sidebar_width <= width);
            assert_true(grid.rows * CELL_HEIGHT < height);
            assert_in_range(grid.columns * grid.rows, 2, CELLS_MAX);
            SingleLayout single = layout_single(width, height);
            assert_true(single.width + single.sidebar_width + 21 <= width);
            assert_true(single.height <= height);
        }
    }
}

static void expect_place(GridPlace place, bool is_seat, int64_t index) {
    assert_int_equal(place.is_seat, is_seat);
    assert_int_equal(place.index, index);
}

TEST(the_seats_come_before_the_games_by_number) {
    Pages pages = {.per_page = 4, .seats = 8, .games = 10};
    GridPlace place;
    assert_int_equal(pages_count(pages), 5);
    assert_true(pages_place(pages, 1, 3, &place));
    expect_place(place, true, 7);
    expect_place(pages_step(pages, place, 1), false, 0);
    assert_true(pages_place(pages, 4, 1, &place));
    expect_place(place, false, 9);
    assert_false(pages_place(pages, 4, 2, &place));
}

TEST(steps_stop_at_either_end) {
    Pages pages = {.per_page = 4, .games = 10};
    expect_place(pages_step(pages, (GridPlace){false, 1}, -4), false, 0);
    expect_place(pages_step(pages, (GridPlace){false, 7}, 4), false, 9);
    expect_place(pages_step((Pages){.per_page = 4}, (GridPlace){0}, 1), false, 0);
    assert_int_equal(pages_count((Pages){.per_page = 4}), 1);
}

TEST(a_resize_keeps_the_selected_game) {
    GridPlace game_12 = {false, 11};
    assert_int_equal(pages_page_of((Pages){18, 18, 100}, game_12), 1);
    assert_int_equal(pages_page_of((Pages){2, 2, 100}, game_12), 6);
    expect_place(pages_step((Pages){2, 2, 100}, game_12, 0), false, 11);
    expect_place(pages_step((Pages){2, 2, 100}, (GridPlace){true, 11}, 0), true, 1);
}

TEST(a_jump_takes_numbers_as_people_write_them) {
    static const char *const ANSWERS[] = {"1200", " 1200 ", "#1200", "1,200"};
    for (size_t i = 0; i < sizeof ANSWERS / sizeof *ANSWERS; i++) {
        int64_t game = 0;
        assert_true(jump_read_number(ANSWERS[i], 1200, 2000, &game, &(Error){0}));
        assert_int_equal(game, 1200);
    }
}

static void expect_refusal(const char *answer, int64_t last, const char *why) {
    Error err;
    assert_false(jump_read_number(answer, last, 100, &(int64_t){0}, &err));
    assert_string_equal(err.text, why);
}

TEST(a_wrong_jump_is_explained) {
    expect_refusal("", 40, "that is not a game's number; use 1 to 40");
    expect_refusal("4x", 40, "that is not a game's number; use 1 to 40");
    expect_refusal("99999999999999999999", 40, "that is not a game's number; use 1 to 40");
    expect_refusal("0", 40, "there is no game 0; use 1 to 40");
    expect_refusal("41", 40, "game 41 has not been played; use 1 to 40");
    expect_refusal("101", 40, "there is no game 101; use 1 to 40");
    expect_refusal("1", 0, "no game has been played yet");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(columns_and_rows_follow_the_room),
        cmocka_unit_test(a_larger_terminal_has_a_larger_board),
        cmocka_unit_test(everything_fits_at_every_size),
        cmocka_unit_test(the_seats_come_before_the_games_by_number),
        cmocka_unit_test(steps_stop_at_either_end),
        cmocka_unit_test(a_resize_keeps_the_selected_game),
        cmocka_unit_test(a_jump_takes_numbers_as_people_write_them),
        cmocka_unit_test(a_wrong_jump_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
