/* Dates and times as files of games write them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SECOND_US = 1000000 };

/* These two return what follows, or NULL. A day starts at midnight UTC. Its year may come last only
 * if day and month cannot be confused. */
const char *dates_read_day(const char *text, int64_t *unix_s);
const char *dates_add_time(const char *text, int64_t *time_s);

/* Whether the text is meant as a whole date, unlike a blank or `1972.??.??`. */
bool dates_is_stated(const char *text);

/* A day, a time and a zone, which is UTC or a number: CST and IST each stand for three. */
bool dates_read_stamp(const char *text, int64_t *unix_s);
