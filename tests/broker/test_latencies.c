#include "broker/latencies.h"
#include "tests/support/test.h"

TEST(percentiles_are_those_of_the_sorted_list_to_three_percent) {
    Latencies latencies = {0};
    assert_int_equal(latencies_percentile(&latencies, 99), 0);
    for (int64_t rank = 100; rank >= 1; rank--) latencies_add(&latencies, rank * rank * rank);
    for (int rank = 1; rank <= 100; rank++) {
        int64_t exact = (int64_t)rank * rank * rank;
        assert_in_range(latencies_percentile(&latencies, rank), exact, exact + exact / 32);
    }
    assert_int_equal(latencies_percentile(&latencies, 100), 1000000);
}

TEST(the_longest_duration_has_a_bucket) {
    Latencies latencies = {0};
    latencies_add(&latencies, INT64_C(1) << 50);
    assert_int_equal(latencies_percentile(&latencies, 50), INT64_C(1) << 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(percentiles_are_those_of_the_sorted_list_to_three_percent),
        cmocka_unit_test(the_longest_duration_has_a_bucket),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
