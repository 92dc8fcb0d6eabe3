/* Messages on standard error, from any thread. Control characters in them are spelled out, line
 * breaks apart. A command shows notices and worse, plainly. */
#pragma once

#include "base/check.h"

typedef enum { LOG_LEVEL_DEBUG, LOG_LEVEL_INFO, LOG_LEVEL_WARNING, LOG_LEVEL_ERROR } LogLevel;
typedef enum { LOG_FORMAT_TEXT, LOG_FORMAT_JSON } LogFormat;
extern const char *const LOG_LEVEL_NAMES[], *const LOG_FORMAT_NAMES[]; /* Ended by NULL. */

/* From now on, each message of level `least` or above is written with its time and level. Messages
 * that the reader does not take are counted and dropped, and SIGPIPE does nothing. To be called
 * before any thread is started. */
void log_as_service(LogLevel least, LogFormat format);

/* Detail for someone who is looking for a fault. */
void log_debug(const char *format, ...) PRINTF_LIKE(1, 2);
/* Something routine in the life of a broker or a worker. */
void log_event(const char *format, ...) PRINTF_LIKE(1, 2);
/* Something that the user should know. */
void log_notice(const char *format, ...) PRINTF_LIKE(1, 2);
void log_warning(const char *format, ...) PRINTF_LIKE(1, 2);
void log_error(const char *format, ...) PRINTF_LIKE(1, 2);
/* An error that takes no memory or lock to write. */
void log_out_of_memory(void);

/* Keeps `line`, as it is, at the foot of the terminal below all messages. "" takes it away. */
void log_set_footer(const char *line);
