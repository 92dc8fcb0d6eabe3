#include "base/log.h"

#include "base/error.h"
#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

enum { HEADING_SIZE = 96, READER_PATIENCE_MS = 200 };

typedef enum { FOR_SERVICES, FOR_ALL } Audience;

const char *const LOG_LEVEL_NAMES[] = {"debug", "info", "warning", "error", NULL};
const char *const LOG_FORMAT_NAMES[] = {"text", "json", NULL};

static bool is_service, is_json;
static LogLevel least_level = LOG_LEVEL_INFO;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static char footer[1024];
static Buffer unsent; /* What the reader has yet to take of a service's last line. */
static long lost_count;

/* Caught rather than ignored, for the programs that we start would inherit that. */
static void overlook(int number) { (void)number; }

void log_as_service(LogLevel least, LogFormat format) {
    is_service = true;
    is_json = format == LOG_FORMAT_JSON;
    least_level = least;
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = overlook, .sa_flags = SA_RESTART}, NULL);
}

static const char *format_heading(LogLevel level, char out[HEADING_SIZE]) {
    if (!is_service)
        return level == LOG_LEVEL_ERROR     ? "arbiter: "
               : level == LOG_LEVEL_WARNING ? "warning: "
                                            : "";
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct tm utc;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    snprintf(out, HEADING_SIZE,
             is_json ? "{\"time\":\"%s.%03dZ\",\"level\":\"%s\",\"message\":" : "%s.%03dZ %s: ",
             stamp, (int)(now.tv_nsec / 1000000), LOG_LEVEL_NAMES[level]);
    return out;
}

static void add_line(Buffer *out, LogLevel level, const char *message) {
    Buffer shown = {0};
    for (const char *rest = message; *rest;) {
        size_t length = strcspn(rest, "\n");
        text_add_printable(&shown, rest, length);
        rest += length + (rest[length] == '\n');
        if (*rest) buffer_add_text(&shown, is_json ? "\n" : "\n  ");
    }
    buffer_add_text(out, format_heading(level, (char[HEADING_SIZE]){0}));
    (is_json ? text_add_json : buffer_add_text)(out, buffer_text(&shown));
    buffer_add_text(out, is_json ? "}\n" : "\n");
    buffer_free(&shown);
}

/* A pipe that polls as writable takes PIPE_BUF bytes at once. O_NONBLOCK is no use here: it would
 * apply to every process that shares the pipe or the terminal. */
static bool send_unsent(int patience_ms) {
    while (unsent.length) {
        if (poll(&(struct pollfd){STDERR_FILENO, POLLOUT, 0}, 1, patience_ms) <= 0) return false;
        ssize_t sent =
            write(STDERR_FILENO, unsent.data, unsent.length < PIPE_BUF ? unsent.length : PIPE_BUF);
        if (sent <= 0) return false;
        unsent.length -= (size_t)sent;
        memmove(unsent.data, unsent.data + sent, unsent.length);
    }
    return true;
}

static void write_for_service(LogLevel level, const char *message) {
    if (!send_unsent(0)) {
        lost_count++;
        return;
    }
    if (lost_count) {
        char note[96];
        snprintf(note, sizeof note, "%ld messages were lost, for the log could not be written",
                 lost_count);
        add_line(&unsent, least_level > LOG_LEVEL_WARNING ? least_level : LOG_LEVEL_WARNING, note);
        lost_count = 0;
    }
    add_line(&unsent, level, message);
    send_unsent(READER_PATIENCE_MS);
}

static void write_for_command(LogLevel level, const char *message) {
    Buffer line = {0};
    add_line(&line, level, message);
    fprintf(stderr, "%s%s%s", *footer ? ERASE_LINE : "", buffer_text(&line), footer);
    buffer_free(&line);
}

PRINTF_LIKE(3, 0)
static void write_message(LogLevel level, Audience audience, const char *format,
                          va_list arguments) {
    if (level < least_level || (audience == FOR_SERVICES && !is_service)) return;
    int usual_errno = errno;
    char message[ERROR_TEXT_SIZE + 256];
    vsnprintf(message, sizeof message, format, arguments);
    pthread_mutex_lock(&lock);
    (is_service ? write_for_service : write_for_command)(level, message);
    pthread_mutex_unlock(&lock);
    errno = usual_errno;
}

#define DEFINE_LOG_FUNCTION(name, level, audience)                                                 \
    void name(const char *format, ...) {                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        write_message(level, audience, format, arguments);                                         \
        va_end(arguments);                                                                         \
    }

DEFINE_LOG_FUNCTION(log_debug, LOG_LEVEL_DEBUG, FOR_SERVICES)
DEFINE_LOG_FUNCTION(log_event, LOG_LEVEL_INFO, FOR_SERVICES)
DEFINE_LOG_FUNCTION(log_notice, LOG_LEVEL_INFO, FOR_ALL)
DEFINE_LOG_FUNCTION(log_warning, LOG_LEVEL_WARNING, FOR_ALL)
DEFINE_LOG_FUNCTION(log_error, LOG_LEVEL_ERROR, FOR_ALL)

void log_out_of_memory(void) {
    fprintf(stderr, "%s%s\n", format_heading(LOG_LEVEL_ERROR, (char[HEADING_SIZE]){0}),
            is_json ? "\"out of memory\"}" : "out of memory");
}

void log_set_footer(const char *line) {
    pthread_mutex_lock(&lock);
    if (*footer || *line) fprintf(stderr, ERASE_LINE "%s", line);
    snprintf(footer, sizeof footer, "%s", line);
    pthread_mutex_unlock(&lock);
}
