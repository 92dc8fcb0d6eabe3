#include "base/text.h"
#include "base/time.h"
#include "tests/support/test.h"

TEST(malformed_utf8_is_found_where_it_starts) {
    assert_true(text_is_valid("S\xc3\xa4misch \xf0\x9f\x98\x80", 13));
    assert_int_equal(text_valid_length("ab\xc3", 3), 2);
    assert_int_equal(text_valid_length("a\xc0\xaf", 3), 1);     /* Overlong. */
    assert_int_equal(text_valid_length("a\xed\xa0\x80", 4), 1); /* A surrogate. */
    assert_int_equal(text_valid_length("a\0b", 3), 1);
}

TEST(terminal_escapes_are_spelled_out) {
    Buffer out = {0};
    const char *text = "\033[2J\xc2\x9b\xc3\xa4\xff";
    text_add_printable(&out, text, strlen(text));
    assert_string_equal(buffer_text(&out), "\\x1b[2J\\xc2\\x9b\xc3\xa4\\xff");
    assert_false(text_is_printable(text, strlen(text)));
    buffer_free(&out);
}

TEST(numbers_are_read_whole_or_not_at_all) {
    int64_t integer = 0;
    double real = 0;
    assert_true(text_to_integer("-12", &integer) && integer == -12);
    assert_true(text_to_real("2.5e1", &real) && real == 25);
    const char *const bad[] = {"", " 1", "1 ", "1x", "0x10", "-", "nan", "inf", "1e999"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_to_integer(bad[i], &integer) || text_to_real(bad[i], &real));
    assert_false(text_to_integer("9223372036854775808", &integer));
}

TEST(a_near_miss_is_corrected_and_a_far_one_gets_the_list) {
    const char *const names[] = {"depth", "nodes", "tc", NULL};
    Buffer out = {0};
    text_add_suggestion(&out, "node", names);
    text_add_suggestion(&out, "ponder", names);
    assert_string_equal(buffer_text(&out), "did you mean \"nodes\"?use depth, nodes or tc");
    buffer_free(&out);
}

TEST(a_duration_needs_its_unit) {
    Error err;
    int64_t ms = 0;
    assert_true(time_parse_duration("1.5s", &ms, &err) && ms == 1500);
    assert_true(time_parse_duration("5m", &ms, &err) && ms == 300000);
    assert_true(time_parse_duration("0", &ms, &err) && ms == 0);
    assert_false(time_parse_duration("100", &ms, &err));
    assert_contains(err.text, "100ms");
    const char *const bad[] = {"", "s", "-1s", "1.2.3s", "1e3s", "9999999h", "0.1ms"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) assert_false(time_parse_duration(bad[i], &ms, &err));
}

TEST(text_is_cut_between_characters) {
    assert_int_equal(text_fitting_length("a\u00E9", 2), 1);
    assert_int_equal(text_fitting_length("a\u00E9", 3), 3);
    assert_int_equal(text_fitting_length("a\u00E9", 9), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(malformed_utf8_is_found_where_it_starts),
        cmocka_unit_test(terminal_escapes_are_spelled_out),
        cmocka_unit_test(numbers_are_read_whole_or_not_at_all),
        cmocka_unit_test(a_near_miss_is_corrected_and_a_far_one_gets_the_list),
        cmocka_unit_test(a_duration_needs_its_unit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
