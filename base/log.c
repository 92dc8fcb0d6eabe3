#include "base/log.h"

#include "base/error.h"
#include "base/text.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#define ERASE_LINE "\r\033[K"

typedef enum { LEVEL_EVENT, LEVEL_NOTICE, LEVEL_WARNING, LEVEL_ERROR } Level;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static LogStyle current_style = LOG_FOR_COMMAND;
static char footer[1024];

void log_set_style(LogStyle style) { current_style = style; }

static void add_heading(Buffer *line, Level level) {
    if (current_style == LOG_FOR_COMMAND) {
        if (level == LEVEL_WARNING) buffer_add_text(line, "warning: ");
        if (level == LEVEL_ERROR) buffer_add_text(line, "arbiter: ");
        return;
    }
    static const char *const names[] = {"info", "info", "warning", "error"};
    time_t now = time(NULL);
    struct tm utc;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    buffer_add_format(line, "%s %s: ", stamp, names[level]);
}

PRINTF_LIKE(2, 0) static void write_message(Level level, const char *format, va_list arguments) {
    if (level == LEVEL_EVENT && current_style == LOG_FOR_COMMAND) return;
    char message[ERROR_TEXT_SIZE + 256];
    vsnprintf(message, sizeof message, format, arguments);

    Buffer line = {0};
    add_heading(&line, level);
    for (const char *rest = message; *rest;) {
        size_t length = strcspn(rest, "\n");
        text_add_printable(&line, rest, length);
        rest += length + (rest[length] == '\n');
        buffer_add_text(&line, *rest ? "\n  " : "");
    }
    pthread_mutex_lock(&lock);
    fprintf(stderr, "%s%s\n%s", *footer ? ERASE_LINE : "", buffer_text(&line), footer);
    pthread_mutex_unlock(&lock);
    buffer_free(&line);
}

#define DEFINE_LOG_FUNCTION(name, level)                                                           \
    void name(const char *format, ...) {                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        write_message(level, format, arguments);                                                   \
        va_end(arguments);                                                                         \
    }

DEFINE_LOG_FUNCTION(log_event, LEVEL_EVENT)
DEFINE_LOG_FUNCTION(log_notice, LEVEL_NOTICE)
DEFINE_LOG_FUNCTION(log_warning, LEVEL_WARNING)
DEFINE_LOG_FUNCTION(log_error, LEVEL_ERROR)

void log_set_footer(const char *line) {
    pthread_mutex_lock(&lock);
    if (*footer || *line) fprintf(stderr, ERASE_LINE "%s", line);
    snprintf(footer, sizeof footer, "%s", line);
    pthread_mutex_unlock(&lock);
}
