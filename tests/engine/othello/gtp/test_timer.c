#include "engine/othello/gtp/server/timer.h"
#include "tests/support/test.h"

static void expect_clock(const GtpTimer *timer, int64_t remaining_us, int moves_to_go) {
    Clock clock = gtp_timer_clock(timer);
    assert_true(clock.is_running);
    assert_int_equal(clock.remaining_us, remaining_us);
    assert_int_equal(clock.moves_to_go, moves_to_go);
}

TEST(periods_of_no_moves_mean_no_clock) {
    assert_false(gtp_timer_start(0, 1, 0).is_set);
    assert_false(gtp_timer_start(60, 1, 0).is_set);
    assert_false(gtp_timer_start(0, 0, 0).is_set);
}

TEST(main_time_alone_runs_down_to_nothing) {
    GtpTimer timer = gtp_timer_start(100, 0, 0);
    gtp_timer_charge(&timer, 30);
    expect_clock(&timer, 70, 0);
    gtp_timer_charge(&timer, 80);
    expect_clock(&timer, 0, 0);
}

TEST(periods_follow_main_time_and_start_afresh) {
    GtpTimer timer = gtp_timer_start(100, 60, 2);
    expect_clock(&timer, 130, 0);
    gtp_timer_charge(&timer, 110);
    expect_clock(&timer, 50, 1);
    gtp_timer_charge(&timer, 20);
    expect_clock(&timer, 60, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(periods_of_no_moves_mean_no_clock),
        cmocka_unit_test(main_time_alone_runs_down_to_nothing),
        cmocka_unit_test(periods_follow_main_time_and_start_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
