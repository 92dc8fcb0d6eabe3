#include "analytics/figure.h"
#include "tests/support/test.h"

#include <math.h>

#define assert_shown(expected, add, ...)                                                           \
    do {                                                                                           \
        Buffer text = {0};                                                                         \
        add(&text, __VA_ARGS__);                                                                   \
        assert_string_equal(buffer_text(&text), expected);                                         \
        buffer_free(&text);                                                                        \
    } while (0)

TEST(counts_are_grouped_in_thousands) {
    assert_shown("999", figure_add_count, 999);
    assert_shown("1,000,020", figure_add_count, 1000020);
}

TEST(rounding_gives_no_negative_zero_and_no_margin_of_zero) {
    assert_shown("0.0 +/- 0.1", figure_add_elo, -0.04, 0.01, 1);
    assert_shown("-13 +/- 20", figure_add_elo, -12.6, 20.2, 0);
    assert_shown("+1199.8", figure_add_elo, 1199.83, NAN, 1);
}

TEST(only_a_certainty_is_shown_as_one) {
    assert_shown("100.0%", figure_add_share, 1);
    assert_shown(">99.9%", figure_add_share, 0.9999);
    assert_shown("<0.1%", figure_add_share, 0.0001);
    assert_shown("0.0%", figure_add_share, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_grouped_in_thousands),
        cmocka_unit_test(rounding_gives_no_negative_zero_and_no_margin_of_zero),
        cmocka_unit_test(only_a_certainty_is_shown_as_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
