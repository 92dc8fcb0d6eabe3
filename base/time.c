#include "base/time.h"

#include "base/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int64_t time_read_us(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int64_t time_now_us(void) { return time_read_us(CLOCK_MONOTONIC); }
int64_t time_unix_us(void) { return time_read_us(CLOCK_REALTIME); }

void time_sleep_ms(int64_t duration_ms) {
    nanosleep(&(struct timespec){duration_ms / 1000, duration_ms % 1000 * 1000000}, NULL);
}

bool time_parse_duration(const char *text, int64_t *duration_ms, Error *err) {
    static const char *const units[] = {"ms", "s", "m", "h", NULL};
    static const double unit_ms[] = {1, 1000, 60000, 3600000};
    size_t digits = strspn(text, "0123456789.");
    char *end = NULL;
    double count = digits ? strtod(text, &end) : 0;
    const char *suffix = text + digits + strspn(text + digits, " ");
    int unit = strcmp(text, "0") == 0 ? 0 : text_index(suffix, units);
    if (end == text + digits && !*suffix && unit < 0)
        return error_input(err, "%.40s has no unit; write %.40sms, %.40ss or %.40sm", text, text,
                           text, text);
    if (end != text + digits || unit < 0)
        return error_input(err, "\"%.40s\" is not a duration; write it like 100ms, 60s, 5m or 2h",
                           text);
    double exact_ms = count * unit_ms[unit];
    if (exact_ms > (double)DURATION_MAX_MS)
        return error_input(err, "%.40s is too long; use a year at most", text);
    if (exact_ms > 0 && exact_ms < 1)
        return error_input(err, "%.40s is too short; use 1ms or more", text);
    *duration_ms = llround(exact_ms);
    return true;
}

const char *time_format_duration(int64_t duration_ms, char out[DURATION_TEXT_SIZE]) {
    int64_t seconds = (duration_ms + 500) / 1000;
    if (seconds < 10)
        snprintf(out, DURATION_TEXT_SIZE, "%.1fs", (double)duration_ms / 1000);
    else if (seconds < 60)
        snprintf(out, DURATION_TEXT_SIZE, "%" PRId64 "s", seconds);
    else if (seconds < 3600)
        snprintf(out, DURATION_TEXT_SIZE, "%" PRId64 "m %02ds", seconds / 60, (int)(seconds % 60));
    else
        snprintf(out, DURATION_TEXT_SIZE, "%" PRId64 "h %02dm", seconds / 3600,
                 (int)(seconds / 60 % 60));
    return out;
}
