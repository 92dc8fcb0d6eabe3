/* Messages on standard error, from any thread. Control characters in them are spelled out, line
 * breaks apart. */
#pragma once

#include "base/check.h"

typedef enum {
    LOG_FOR_COMMAND, /* Notices and worse, plainly. The default. */
    LOG_FOR_SERVICE, /* Events too, each with its time and level. */
} LogStyle;

void log_set_style(LogStyle style);

/* Something routine in the life of a broker or a worker. */
void log_event(const char *format, ...) PRINTF_LIKE(1, 2);
/* Something that the user should know. */
void log_notice(const char *format, ...) PRINTF_LIKE(1, 2);
void log_warning(const char *format, ...) PRINTF_LIKE(1, 2);
void log_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* Keeps `line`, as it is, at the foot of the terminal below all messages. "" takes it away. */
void log_set_footer(const char *line);
