#include "jobs/concurrency.h"
#include "tests/support/test.h"

static int slots_for(const char *text, int cores) {
    int slots = 0;
    return concurrency_parse(text, cores, &slots, &(Error){0}) ? slots : -1;
}

TEST(a_multiple_scales_with_the_cores) {
    assert_int_equal(slots_for("200", 2), 200);
    assert_int_equal(slots_for("1.5x", 6), 9);
    assert_int_equal(slots_for("0.1x", 2), 1);
}

TEST(tiered_steps_up_after_two_cores_and_after_four) {
    const int expected[] = {1, 2, 5, 6, 10, 12};
    for (int cores = 1; cores <= 6; cores++)
        assert_int_equal(slots_for("tiered", cores), expected[cores - 1]);
}

TEST(anything_else_is_refused) {
    const char *const bad[] = {"", "x", "-1", "0x", "1.5", "many", "1e30x", "1000001"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) assert_int_equal(slots_for(bad[i], 4), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_multiple_scales_with_the_cores),
        cmocka_unit_test(tiered_steps_up_after_two_cores_and_after_four),
        cmocka_unit_test(anything_else_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
