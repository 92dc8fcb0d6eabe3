/* A side's time as GTP has it: main time, and then periods of so many moves each. */
#pragma once

#include "engine/players/player.h"

/* All zero for no clock. */
typedef struct {
    bool is_set;
    int64_t main_us, period_us;
    int period_moves; /* 0 if there is only main time. */
    int64_t left_us;
    int moves_left; /* In this period; 0 during main time. */
} GtpTimer;

/* As `time_settings` gives them: periods of no moves mean no clock. */
GtpTimer gtp_timer_start(int64_t main_us, int64_t period_us, int period_moves);
/* After a move, for a controller that sends no `time_left`. */
void gtp_timer_charge(GtpTimer *timer, int64_t used_us);
/* What a bot is to go by. */
Clock gtp_timer_clock(const GtpTimer *timer);
