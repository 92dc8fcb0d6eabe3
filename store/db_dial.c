/* Connecting has a thread of its own because libpq's asynchronous form blocks while it looks up a
 * name, and does not move on from a silent host to the next. */
#include "store/db_private.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/thread.h"
#include "base/time.h"
#include "store/db_url.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>

enum { TIMEOUT_DEFAULT_S = 5, TIMEOUT_MAX_S = 3600, GRACE_MS = 500 };

#define REMEDY "check that PostgreSQL is running there, and the URL in --db or ARBITER_DB"

typedef struct {
    char *url;
    char timeout_s[32];
    PGconn *connection;
    atomic_bool one_has_left; /* Of the caller and the thread, the second to leave frees it. */
} Dial;

static void dial_free(Dial *dial) {
    PQfinish(dial->connection);
    free(dial->url);
    free(dial);
}

static void *dial_run(void *argument) {
    Dial *dial = argument;
    /* The URL overrides what comes before it, and is overridden by what comes after. */
    const char *const settings[][2] = {
        {"connect_timeout", dial->timeout_s},
        {"fallback_application_name", "arbiter"},
        {"keepalives_idle", "15"},
        {"keepalives_interval", "5"},
        {"keepalives_count", "3"},
        {"dbname", dial->url},
        {"client_encoding", "UTF8"},
    };
    const char *keywords[COUNT_OF(settings) + 1] = {0}, *values[COUNT_OF(settings) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        keywords[i] = settings[i][0];
        values[i] = settings[i][1];
    }
    dial->connection = PQconnectdbParams(keywords, values, true);
    if (atomic_exchange(&dial->one_has_left, true)) dial_free(dial);
    return NULL;
}

/* On false the dial belongs to the thread, which is still at it. */
static bool dial_finishes(Dial *dial, int64_t duration_ms) {
    pthread_t thread;
    REQUIRE(thread_start(&thread, "dial", dial_run, dial, &(Error){0}));

    int64_t until_ms = time_unix_us() / 1000 + duration_ms;
    const struct timespec until = {until_ms / 1000, until_ms % 1000 * 1000000};
    if (pthread_timedjoin_np(thread, NULL, &until) == 0) return true;
    if (atomic_exchange(&dial->one_has_left, true)) return pthread_join(thread, NULL) == 0;
    pthread_detach(thread);
    return false;
}

static char *find_setting(const char *url, const char *keyword, const char *variable) {
    char *value = db_url_setting(url, keyword);
    if (value) return value;
    const char *inherited = getenv(variable);
    return memory_text(inherited ? inherited : "");
}

static int64_t find_timeout_s(const char *url) {
    char *text = find_setting(url, "connect_timeout", "PGCONNECT_TIMEOUT");
    int64_t timeout_s = 0;
    if (!text_to_integer(text, &timeout_s)) timeout_s = TIMEOUT_DEFAULT_S;
    free(text);
    return timeout_s <= 0 || timeout_s > TIMEOUT_MAX_S ? TIMEOUT_MAX_S : timeout_s;
}

/* libpq's words name the host and the port. Its indented lines are guesses at a remedy. */
static void explain_refusal(const PGconn *connection, Error *err) {
    const char *message = PQerrorMessage(connection);
    Buffer reason = {0};
    for (const char *line = message; *line;) {
        size_t length = strcspn(line, "\n");
        if (*line != '\t') buffer_add_format(&reason, "%.*s\n", (int)length, line);
        line += length + (line[length] == '\n');
    }
    if (strncmp(message, "invalid ", strlen("invalid ")) == 0)
        error_set(err, ERROR_INPUT, "the database URL is malformed: %ssee --db or ARBITER_DB",
                  buffer_text(&reason));
    else
        error_set(err, ERROR_FAILED, "cannot connect to the database: %s" REMEDY,
                  buffer_text(&reason));
    buffer_free(&reason);
}

PGconn *db_dial(const char *url, bool *timed_out, Error *err) {
    char *hosts = find_setting(url, "host", "PGHOST");
    int64_t timeout_s = find_timeout_s(url), duration_ms = timeout_s * 1000 + GRACE_MS;
    for (const char *at = hosts; *at; at++)
        if (*at == ',') duration_ms += timeout_s * 1000;

    Dial *dial = memory_new(1, sizeof *dial);
    dial->url = memory_text(url);
    db_format_integer(dial->timeout_s, timeout_s);
    PGconn *connection = NULL;
    *timed_out = !dial_finishes(dial, duration_ms);
    if (*timed_out) {
        error_set(err, ERROR_FAILED, "cannot connect to the database: no answer from %s\n" REMEDY,
                  *hosts ? hosts : "its host");
    } else {
        if (PQstatus(dial->connection) == CONNECTION_OK) {
            connection = dial->connection;
            dial->connection = NULL;
        } else {
            explain_refusal(dial->connection, err);
            *timed_out = strstr(err->text, "timeout expired") != NULL;
            if (*timed_out)
                error_set(err, ERROR_FAILED,
                          "%s\nit waited %d s; connect_timeout in the URL sets that", err->text,
                          (int)timeout_s);
        }
        dial_free(dial);
    }
    free(hosts);
    return connection;
}
