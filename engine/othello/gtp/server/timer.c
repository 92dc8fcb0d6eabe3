#include "engine/othello/gtp/server/timer.h"

static void begin_period(GtpTimer *timer) {
    timer->left_us = timer->period_us;
    timer->moves_left = timer->period_moves;
}

GtpTimer gtp_timer_start(int64_t main_us, int64_t period_us, int period_moves) {
    if (period_us ? !period_moves : !main_us) return (GtpTimer){0};
    GtpTimer timer = {true, main_us, period_us, period_us ? period_moves : 0, .left_us = main_us};
    if (!main_us) begin_period(&timer);
    return timer;
}

void gtp_timer_charge(GtpTimer *timer, int64_t used_us) {
    if (!timer->moves_left && timer->period_moves && used_us >= timer->left_us) {
        used_us -= timer->left_us;
        begin_period(timer);
    }
    timer->left_us = used_us < timer->left_us ? timer->left_us - used_us : 0;
    if (timer->moves_left && --timer->moves_left == 0) begin_period(timer);
}

/* During main time, a move's share of the periods to come is as good as an increment. */
Clock gtp_timer_clock(const GtpTimer *timer) {
    int64_t share_us =
        !timer->moves_left && timer->period_moves ? timer->period_us / timer->period_moves : 0;
    return (Clock){.remaining_us = timer->left_us + share_us,
                   .increment_us = share_us,
                   .moves_to_go = timer->moves_left,
                   .is_running = timer->is_set};
}
