/* The clocks, and durations as users write them. */
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <sys/types.h>

int64_t time_now_us(void); /* Monotonic. */
static inline int64_t time_now_ms(void) { return time_now_us() / 1000; }
int64_t time_unix_us(void);
int64_t time_read_us(clockid_t clock);   /* Any clock; 0 if it cannot be read. */
void time_sleep_ms(int64_t duration_ms); /* A signal cuts it short. */

#define DURATION_MAX_MS (INT64_C(365) * 24 * 3600 * 1000)
enum { DURATION_TEXT_SIZE = 32 };

/* Reads `100ms`, `1.5s`, `5m` or `2h`, up to a year. Only 0 may go without a unit. */
bool time_parse_duration(const char *text, int64_t *duration_ms, Error *err);
/* For people, rounded: `0.4s`, `12s`, `3m 05s`, `2h 10m`. Returns `out`. */
const char *time_format_duration(int64_t duration_ms, char out[DURATION_TEXT_SIZE]);
