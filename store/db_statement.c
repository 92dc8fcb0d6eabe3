/* Statements, over libpq's asynchronous calls so that every wait has a deadline. */
#include "store/db_private.h"

#include "base/text.h"
#include "base/time.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>

enum { PARAMS_MAX = 64, COPY_PIECE_SIZE = 256 * 1024 };
enum { FORMAT_TEXT, FORMAT_BINARY };

const char *db_format_integer(char out[32], int64_t number) {
    snprintf(out, 32, "%" PRId64, number);
    return out;
}

const char *db_format_real(char out[32], double number) {
    if (!isfinite(number)) return NULL;
    snprintf(out, 32, "%.17g", number);
    return out;
}

static bool lose_connection(Db *db, Error *err) {
    const char *reason = PQerrorMessage(db->connection);
    error_set(err, ERROR_FAILED, "lost the connection to the database: %.*s",
              (int)strcspn(reason, "\n"), reason);
    db_disconnect(db);
    return false;
}

static int poll_timeout(int64_t until_ms) {
    int64_t left_ms = until_ms - time_now_ms();
    return left_ms < 0 ? 0 : left_ms > INT_MAX ? INT_MAX : (int)left_ms;
}

/* Waits for the socket to be ready for `events`, and takes in what has arrived. */
static bool await_socket(Db *db, short events, Error *err) {
    struct pollfd socket = {.fd = PQsocket(db->connection), .events = events};
    if (socket.fd < 0) return lose_connection(db, err);
    int64_t until_ms = time_now_ms() + db->deadline_ms;
    int ready = 0;
    do {
        ready = poll(&socket, 1, db->deadline_ms ? poll_timeout(until_ms) : -1);
    } while (ready < 0 && errno == EINTR);
    if (ready > 0) return PQconsumeInput(db->connection) || lose_connection(db, err);

    char duration[DURATION_TEXT_SIZE];
    error_set(err, ERROR_FAILED, "the database at %s did not answer within %s",
              db->server ? server_home(db->server) : PQhost(db->connection),
              time_format_duration(db->deadline_ms, duration));
    db_disconnect(db);
    return false;
}

static bool flush(Db *db, Error *err) {
    for (int unsent; (unsent = PQflush(db->connection)) != 0;) {
        if (unsent < 0) return lose_connection(db, err);
        if (!await_socket(db, POLLIN | POLLOUT, err)) return false;
    }
    return true;
}

/* `*result` is NULL when there are no more. */
static bool next_result(Db *db, PGresult **result, Error *err) {
    while (PQisBusy(db->connection))
        if (!await_socket(db, POLLIN, err)) return false;
    *result = PQgetResult(db->connection);
    return true;
}

static bool prepare_to_send(Db *db, Error *err) {
    *db->error_state = '\0';
    db->error_position = 0;
    return db->connection || error_failed(err, "the connection to the database is lost");
}

static bool send_statement(Db *db, const char *sql, const Param *params, int format, Error *err) {
    if (!prepare_to_send(db, err)) return false;
    const char *values[PARAMS_MAX] = {0};
    int lengths[PARAMS_MAX] = {0}, formats[PARAMS_MAX] = {0}, count = 0;
    for (; params && params[count].form != PARAM_END; count++) {
        REQUIRE(count < PARAMS_MAX && params[count].length <= INT_MAX);
        values[count] = params[count].value;
        lengths[count] = (int)params[count].length;
        formats[count] = params[count].form == PARAM_BYTES ? FORMAT_BINARY : FORMAT_TEXT;
    }
    return PQsendQueryParams(db->connection, sql, count, NULL, values, lengths, formats, format) ||
           lose_connection(db, err);
}

static const char *error_field(const PGresult *result, int field) {
    const char *text = PQresultErrorField(result, field);
    return text ? text : "";
}

static void note_failure(Db *db, const PGresult *result, Error *err) {
    snprintf(db->error_state, sizeof db->error_state, "%s", error_field(result, PG_DIAG_SQLSTATE));
    db->error_position = (int)strtol(error_field(result, PG_DIAG_STATEMENT_POSITION), NULL, 10);
    const char *message = error_field(result, PG_DIAG_MESSAGE_PRIMARY);
    const char *detail = error_field(result, PG_DIAG_MESSAGE_DETAIL);
    const char *hint = error_field(result, PG_DIAG_MESSAGE_HINT);
    error_set(err, ERROR_FAILED, "%.800s%s%.500s%s%.300s",
              *message ? message : PQresultErrorMessage(result), *detail ? "\ndetail: " : "",
              detail, *hint ? "\nhint: " : "", hint);
}

/* Reads on to the end of a failed exchange. If that fails too, the first reason is the better. */
static void discard_results(Db *db) {
    Error ignored;
    PGresult *result = NULL;
    while (next_result(db, &result, &ignored) && result) PQclear(result);
    if (PQstatus(db->connection) != CONNECTION_OK) db_disconnect(db);
}

/* As next_result, but one that reports an error is a failure, and ends the exchange. */
static bool next_good_result(Db *db, PGresult **result, Error *err) {
    if (!next_result(db, result, err)) return false;
    if (!*result || PQresultStatus(*result) != PGRES_FATAL_ERROR) return true;
    note_failure(db, *result, err);
    PQclear(*result);
    *result = NULL;
    discard_results(db);
    return db->connection ? false : error_context(err, "lost the connection to the database");
}

static bool is_copy(const PGresult *result) {
    ExecStatusType status = PQresultStatus(result);
    return status == PGRES_COPY_IN || status == PGRES_COPY_OUT || status == PGRES_COPY_BOTH;
}

/* The one result of a statement, once the server has confirmed that the statement is over. */
static Rows *receive_rows(Db *db, Error *err) {
    PGresult *result = NULL, *end = NULL;
    if (!flush(db, err) || !next_good_result(db, &result, err)) return NULL;
    REQUIRE(result && !is_copy(result));
    if (next_good_result(db, &end, err)) return rows_from_result(result);
    PQclear(result);
    return NULL;
}

Rows *db_query(Db *db, const char *sql, const Param *params, Error *err) {
    return send_statement(db, sql, params, FORMAT_TEXT, err) ? receive_rows(db, err) : NULL;
}

Rows *db_query_binary(Db *db, const char *sql, const Param *params, Error *err) {
    return send_statement(db, sql, params, FORMAT_BINARY, err) ? receive_rows(db, err) : NULL;
}

bool db_query_integer(Db *db, const char *sql, const Param *params, int64_t *value, Error *err) {
    Rows *rows = db_query(db, sql, params, err);
    if (!rows) return false;
    *value = rows_count(rows) ? rows_integer(rows, 0, 0) : 0;
    rows_free(rows);
    return true;
}

static bool succeeded_with(Rows *rows) {
    bool succeeded = rows != NULL;
    rows_free(rows);
    return succeeded;
}

bool db_execute(Db *db, const char *sql, const Param *params, Error *err) {
    return succeeded_with(db_query(db, sql, params, err));
}

typedef enum { HAND_ROWS, HAND_ROWS_AND_ENDS } Handing;

static bool hand_over(Db *db, Handing handing, RowsTaker *take, void *context, Error *err) {
    PQsetSingleRowMode(db->connection);
    if (!flush(db, err)) return false;
    for (PGresult *result = NULL; next_good_result(db, &result, err);) {
        if (!result) return true;
        bool taken = true;
        if (is_copy(result))
            taken = error_input(err, "COPY cannot use STDIN or STDOUT here; use --csv, or psql");
        else if (take && (handing == HAND_ROWS_AND_ENDS || PQntuples(result) > 0))
            taken = take(context, rows_from_result(result), err);
        PQclear(result);
        if (!taken) {
            db_disconnect(db);
            break;
        }
    }
    return false;
}

bool db_stream(Db *db, const char *sql, const Param *params, RowsTaker *take, void *context,
               Error *err) {
    return send_statement(db, sql, params, FORMAT_TEXT, err) &&
           hand_over(db, HAND_ROWS, take, context, err);
}

bool db_script(Db *db, const char *sql, RowsTaker *take, void *context, Error *err) {
    if (!prepare_to_send(db, err)) return false;
    if (!PQsendQuery(db->connection, sql)) return lose_connection(db, err);
    db->logs_notices = take != NULL;
    bool done = hand_over(db, HAND_ROWS_AND_ENDS, take, context, err);
    db->logs_notices = false;
    return done;
}

bool db_copy(Db *db, const char *sql, const char *data, size_t length, Error *err) {
    PGresult *invitation = NULL;
    if (!send_statement(db, sql, NULL, FORMAT_TEXT, err) || !flush(db, err) ||
        !next_good_result(db, &invitation, err))
        return false;
    REQUIRE(PQresultStatus(invitation) == PGRES_COPY_IN);
    PQclear(invitation);
    /* In pieces, because libpq moves all that is unsent down its buffer after each write. */
    for (size_t sent = 0; sent < length; sent += COPY_PIECE_SIZE) {
        int size = length - sent < COPY_PIECE_SIZE ? (int)(length - sent) : COPY_PIECE_SIZE;
        if (PQputCopyData(db->connection, data + sent, size) != 1) return lose_connection(db, err);
        if (!flush(db, err)) return false;
    }
    if (PQputCopyEnd(db->connection, NULL) != 1) return lose_connection(db, err);
    return succeeded_with(receive_rows(db, err));
}

const char *db_error_state(const Db *db) { return db->error_state; }
int db_error_position(const Db *db) { return db->error_position; }

bool db_error_is_mistake(const Db *db) {
    /* Connection, rollback, resources, operator, system, configuration and internal errors. */
    static const char *const others[] = {"", "08", "40", "53", "57", "58", "F0", "XX", NULL};
    const char class[] = {db->error_state[0], db->error_state[1], '\0'};
    return db->connection && text_index(class, others) < 0;
}

bool db_begin(Db *db, Error *err) { return db_execute(db, "BEGIN", NULL, err); }

/* Keeps what is known about the failure that led to it. */
static void roll_back(Db *db) {
    const Db failed = *db;
    Error ignored;
    db_execute(db, "ROLLBACK", NULL, &ignored);
    memcpy(db->error_state, failed.error_state, sizeof db->error_state);
    db->error_position = failed.error_position;
}

bool db_end(Db *db, bool succeeded, Error *err) {
    if (!succeeded) {
        roll_back(db);
        return false;
    }
    Rows *rows = db_query(db, "COMMIT", NULL, err);
    if (!rows) return false;
    /* Committing a failed transaction succeeds, with the tag ROLLBACK. */
    bool committed = strcmp(rows_command(rows), "COMMIT") == 0;
    rows_free(rows);
    return committed || error_failed(err, "the transaction had failed, and was rolled back");
}

static bool take_notifications(Db *db) {
    bool any = false;
    for (PGnotify *notification; (notification = PQnotifies(db->connection)); any = true)
        PQfreemem(notification);
    return any;
}

bool db_await_notification(Db *db, int wake_fd, int64_t duration_ms) {
    int64_t until_ms = time_now_ms() + duration_ms;
    while (db->connection) {
        if (take_notifications(db)) return true;
        struct pollfd watched[] = {{.fd = PQsocket(db->connection), .events = POLLIN},
                                   {.fd = wake_fd, .events = POLLIN}};
        if (poll(watched, COUNT_OF(watched), poll_timeout(until_ms)) <= 0 || !watched[0].revents)
            break;
        if (!PQconsumeInput(db->connection)) db_disconnect(db);
    }
    return false;
}
