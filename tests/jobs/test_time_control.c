#include "jobs/time_control.h"

#include "tests/support/test.h"

TEST(time_controls_are_read_as_written_and_written_in_seconds) {
    static const struct {
        const char *text;
        TimeControl tc;
        const char *strict;
    } cases[] = {
        {"10+0.1", {0, 10000, 100}, "10+0.1"},
        {"60", {0, 60000, 0}, "60"},
        {"40/60", {40, 60000, 0}, "40/60"},
        {"40/2:30+1", {40, 150000, 1000}, "40/150+1"},
        {"1:00.5", {0, 60500, 0}, "60.5"},
        {"0+.001", {0, 0, 1}, "0+0.001"},
        {"8.0+0.08", {0, 8000, 80}, "8+0.08"},
        {"10s + 0.1s", {0, 10000, 100}, "10+0.1"},
        {"5+0", {0, 5000, 0}, "5"},
        {"1000/31535999.999", {1000, 31535999999, 0}, "1000/31535999.999"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TimeControl tc = {0};
        Error err = {0};
        if (!time_control_parse(cases[i].text, &tc, &err)) fail_msg("%s", err.text);
        assert_int_equal(tc.moves, cases[i].tc.moves);
        assert_int_equal(tc.base_ms, cases[i].tc.base_ms);
        assert_int_equal(tc.increment_ms, cases[i].tc.increment_ms);
        Buffer text = {0};
        time_control_format(&text, tc);
        assert_string_equal(buffer_text(&text), cases[i].strict);
        buffer_free(&text);
    }
}

static void expect_refusal(const char *text, const char *cause) {
    TimeControl tc = {0};
    Error err = {0};
    if (time_control_parse(text, &tc, &err)) fail_msg("%s passed", text);
    assert_contains(err.text, cause);
}

TEST(anything_else_is_not_a_time_control) {
    static const char *const texts[] = {"",    "+1",   "10+",  "10+0,1", "5m",    "100ms", "-1",
                                        "1e3", "0x10", "1:60", "1.2.3",  "1.5/9", "40/",   "inf"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) expect_refusal(texts[i], "is not a time control");
}

TEST(a_time_control_stays_within_its_limits) {
    expect_refusal("0", "too short");
    expect_refusal("1+0.0009", "too short");
    expect_refusal("31536000.001", "too long");
    expect_refusal("1+31536001", "too long");
    expect_refusal("0/60", "use 1 to 1000");
    expect_refusal("1001/60", "use 1 to 1000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_controls_are_read_as_written_and_written_in_seconds),
        cmocka_unit_test(anything_else_is_not_a_time_control),
        cmocka_unit_test(a_time_control_stays_within_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
