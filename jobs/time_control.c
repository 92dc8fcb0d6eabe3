#include "jobs/time_control.h"

#include "base/time.h"

#include <math.h>
#include <stdlib.h>

#define DIGITS "0123456789"

static bool skip(const char **at, char wanted) {
    const char *next = *at + strspn(*at, " ");
    if (*next != wanted) return false;
    *at = next + 1 + strspn(next + 1, " ");
    return true;
}

/* Takes a number made of `characters` alone, where strtod would take signs and exponents too. */
static bool take_number(const char **at, const char *characters, double *value) {
    size_t length = strspn(*at, characters);
    char *end = NULL;
    *value = strtod(*at, &end);
    *at += length;
    return length > 0 && end == *at;
}

/* Takes a whole number only if `mark` follows it. */
static bool take_prefix(const char **at, char mark, double *value) {
    const char *ahead = *at;
    double number = 0;
    if (!take_number(&ahead, DIGITS, &number) || !skip(&ahead, mark)) return false;
    *at = ahead;
    *value = number;
    return true;
}

static bool take_time(const char **at, double *time_ms) {
    double minutes = 0, seconds = 0;
    bool has_minutes = take_prefix(at, ':', &minutes);
    if (!take_number(at, DIGITS ".", &seconds) || (has_minutes && seconds >= 60)) return false;
    if (!has_minutes) skip(at, 's');
    *time_ms = (minutes * 60 + seconds) * 1000;
    return true;
}

static bool is_too_short(double time_ms) { return time_ms > 0 && time_ms < 1; }

bool time_control_parse(const char *text, TimeControl *tc, Error *err) {
    const char *at = text;
    double moves = 0, base_ms = 0, increment_ms = 0;
    bool has_moves = take_prefix(&at, '/', &moves);
    if (!take_time(&at, &base_ms) || (skip(&at, '+') && !take_time(&at, &increment_ms)) || *at)
        return error_input(err,
                           "\"%.60s\" is not a time control; write [moves/]time[+increment] in "
                           "seconds, like 10+0.1, 40/60 or 2:30+1",
                           text);
    if (has_moves && (moves < 1 || moves > TIME_CONTROL_MOVES_MAX))
        return error_input(err, "%.60s has a bad number of moves; use 1 to %d", text,
                           TIME_CONTROL_MOVES_MAX);
    if (base_ms > (double)DURATION_MAX_MS || increment_ms > (double)DURATION_MAX_MS)
        return error_input(err, "%.60s is too long; use a year at most", text);
    if (is_too_short(base_ms) || is_too_short(increment_ms) || base_ms + increment_ms == 0)
        return error_input(err, "%.60s is too short; use 0.001 seconds or more", text);
    *tc = (TimeControl){(int)moves, llround(base_ms), llround(increment_ms)};
    return true;
}

static void add_seconds(Buffer *out, int64_t time_ms) {
    buffer_add_format(out, "%.15g", (double)time_ms / 1000);
}

void time_control_format(Buffer *out, TimeControl tc) {
    if (tc.moves) buffer_add_format(out, "%d/", tc.moves);
    add_seconds(out, tc.base_ms);
    if (!tc.increment_ms) return;
    buffer_add_char(out, '+');
    add_seconds(out, tc.increment_ms);
}
