#include "base/table.h"
#include "tests/support/test.h"

static Table *new_table(void) {
    Table *table = table_new();
    table_add_column(table, "name", ALIGN_LEFT);
    table_add_column(table, "n", ALIGN_RIGHT);
    return table;
}

static void add_row(Table *table, const char *name, int number) {
    table_add_cell(table, name);
    table_add_format(table, "%d", number);
}

static void expect_written(Table *table, const char *expected) {
    Buffer out = {0};
    table_write(table, &out);
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

TEST(wide_and_combining_characters_line_up) {
    Table *table = new_table();
    add_row(table, "日本語", 1);
    add_row(table, "Re\xCC\x81ti", -20);
    expect_written(table, "name      n\n"
                          "------  ---\n"
                          "日本語    1\n"
                          "Re\xCC\x81ti    -20\n");
    table_free(table);
}

TEST(control_characters_are_spelled_out_and_no_line_ends_in_spaces) {
    Table *table = new_table();
    add_row(table, "\033[2J\n", 1);
    table_add_cell(table, "a");
    table_add_cell(table, "");
    expect_written(table, "name         n\n"
                          "-----------  -\n"
                          "\\x1b[2J\\x0a  1\n"
                          "a\n");
    table_free(table);
}

TEST(a_second_page_keeps_the_widths_and_has_no_headings) {
    Table *table = new_table();
    add_row(table, "medium", 100);
    expect_written(table, "name      n\n------  ---\nmedium  100\n");
    assert_int_equal(table_size(table), 0);
    add_row(table, "easy", 2);
    expect_written(table, "easy      2\n");
    table_free(table);
}

TEST(one_huge_cell_does_not_pad_every_row) {
    Table *table = new_table();
    table_add_format(table, "%10000s", "x");
    table_add_cell(table, "1");
    for (int i = 0; i < 100; i++) add_row(table, "a", 1);
    Buffer out = {0};
    table_write(table, &out);
    assert_int_equal(out.length, 10004 + 102 * (TABLE_WIDTH_MAX + 4));
    buffer_free(&out);
    table_free(table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wide_and_combining_characters_line_up),
        cmocka_unit_test(control_characters_are_spelled_out_and_no_line_ends_in_spaces),
        cmocka_unit_test(a_second_page_keeps_the_widths_and_has_no_headings),
        cmocka_unit_test(one_huge_cell_does_not_pad_every_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
