#include "base/csv.h"
#include "tests/support/test.h"

static void expect_cell(const char *text, const char *expected) {
    Buffer out = {0};
    csv_add_text(&out, text);
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

TEST(a_cell_is_quoted_only_when_it_must_be) {
    expect_cell("e4 e5 Qh5+", "e4 e5 Qh5+");
    expect_cell("", "\"\"");
    expect_cell("a,b", "\"a,b\"");
    expect_cell("a;b", "\"a;b\"");
    expect_cell("a\nb", "\"a\nb\"");
    expect_cell("\"a\" b", "\"\"\"a\"\" b\"");
}

TEST(no_cell_starts_a_formula) {
    expect_cell("=1+1", "'=1+1");
    expect_cell("+1", "'+1");
    expect_cell("-1", "'-1");
    expect_cell("@A1", "'@A1");
    expect_cell("\t=1", "\"\t'=1\"");
    expect_cell("\r=1", "\"\r'=1\"");
    expect_cell("  =1", "'  =1");
    expect_cell("\uFF1D"
                "1",
                "'\uFF1D"
                "1");
    expect_cell("\uFF21", "\uFF21");
    expect_cell("=SUM(1,2)", "\"'=SUM(1,2)\"");
}

TEST(nor_does_one_that_another_separator_would_make) {
    expect_cell("a;=1+1;b", "\"a;'=1+1;b\"");
    expect_cell("a\n @b\t-c", "\"a\n' @b\t'-c\"");
    expect_cell("a;\"=b", "\"a;'\"\"=b\"");
    expect_cell("a;;b-c\n", "\"a;;b-c\n\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_is_quoted_only_when_it_must_be),
        cmocka_unit_test(no_cell_starts_a_formula),
        cmocka_unit_test(nor_does_one_that_another_separator_would_make),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
