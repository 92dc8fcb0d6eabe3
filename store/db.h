/* A connection to Arbiter's database. One thread uses it at a time. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Db Db;
typedef struct Rows Rows;

/* Connects to `url`; if that is NULL, to $ARBITER_DB; failing that, to the private server, which
 * is started if need be and stays up while the Db lives. The schema is brought up to date, and the
 * search path is `arbiter`. No error holds a password. */
Db *db_open(const char *url, Error *err);
void db_close(Db *db); /* Accepts NULL. */

/* False once the connection is lost or a deadline has passed; every call then fails at once. */
bool db_is_connected(const Db *db);
/* A new session on the same database, starting the private server again if it died. */
bool db_reconnect(Db *db, Error *err);
/* How long the server may stay silent in one call: DB_DEADLINE_MS at first; 0 for no limit. */
enum { DB_DEADLINE_MS = 60000 };
void db_set_deadline(Db *db, int64_t duration_ms);
/* Gives the present session up once the server's host has acknowledged no packet for so long. A
 * slow statement does not count, for its host still answers. Does nothing on a unix socket, or if
 * the URL sets tcp_user_timeout. */
void db_set_link_deadline(Db *db, int duration_ms);
int db_server_version(const Db *db); /* 150004 for 15.4. */
/* For a signal handler: asks the server to give up the statement in hand, and ends the session. */
void db_abandon(Db *db);

/* The URL that db_open would use, or NULL for the private server. */
const char *db_chosen_url(const char *url);

/* A statement's $1, $2...: text, a NULL `value` being SQL's null, or else raw bytes. */
typedef struct {
    const char *value;
    size_t length;
    enum { PARAM_TEXT, PARAM_BYTES, PARAM_END } form;
} Param;

#define PARAMS(...) ((const Param[]){__VA_ARGS__, {.form = PARAM_END}})
#define P_TEXT(text) ((Param){.value = (text)})
#define P_BYTES(bytes, size) ((Param){(const char *)(bytes), (size), PARAM_BYTES})
#define P_INT(number) P_TEXT(db_format_integer((char[32]){0}, (number)))
#define P_REAL(number) P_TEXT(db_format_real((char[32]){0}, (number))) /* Null unless finite. */
#define P_BOOL(truth) P_TEXT((truth) ? "t" : "f")
const char *db_format_integer(char out[32], int64_t number);
const char *db_format_real(char out[32], double number);

/* One statement each; `params` may be NULL. */
bool db_execute(Db *db, const char *sql, const Param *params, Error *err);
Rows *db_query(Db *db, const char *sql, const Param *params, Error *err);
/* As db_query, for one whole number: 0 if it is null, or there is no row. */
bool db_query_integer(Db *db, const char *sql, const Param *params, int64_t *value, Error *err);
/* As db_query, with each value in PostgreSQL's binary form: for large bytea. */
Rows *db_query_binary(Db *db, const char *sql, const Param *params, Error *err);
/* Hands over the rows a few at a time, in constant memory. If `take` returns false the session is
 * ended, since the rest could take for ever to arrive. `take` must not use `db`. */
typedef bool RowsTaker(void *context, const Rows *rows, Error *err);
bool db_stream(Db *db, const char *sql, const Param *params, RowsTaker *take, void *context,
               Error *err);
/* As db_stream, for any number of statements, which are one transaction unless they say otherwise.
 * The end of each is handed over as Rows with its columns, if any, and no row. `take` may be NULL;
 * if it is not, the server's notices are logged. */
bool db_script(Db *db, const char *sql, RowsTaker *take, void *context, Error *err);
/* Runs a COPY ... FROM STDIN and sends it `data`. */
bool db_copy(Db *db, const char *sql, const char *data, size_t length, Error *err);
/* The SQLSTATE of the last failure; "" if it was not the server's. */
const char *db_error_state(const Db *db);
/* Whether the last failure was the statement's fault: its syntax, its names or its values. */
bool db_error_is_mistake(const Db *db);
/* The character of the statement, counted from 1, at which the server found it; 0 if at none. */
int db_error_position(const Db *db);

bool db_begin(Db *db, Error *err);
/* If `succeeded`, commits and returns whether that is known to have happened. Otherwise rolls back
 * and returns false, leaving `err` alone. */
bool db_end(Db *db, bool succeeded, Error *err);

/* Waits until a LISTEN is answered, `wake_fd` (or -1) can be read, a signal arrives or the time is
 * up. Returns whether there was a notification. */
bool db_await_notification(Db *db, int wake_fd, int64_t duration_ms);

void rows_free(Rows *rows); /* Accepts NULL. */
int rows_count(const Rows *rows);
int rows_column_count(const Rows *rows);
const char *rows_column_name(const Rows *rows, int column);
unsigned rows_column_type(const Rows *rows, int column); /* The type's OID. */
const char *rows_command(const Rows *rows);              /* What was done: "UPDATE 3". */
bool rows_is_null(const Rows *rows, int row, int column);
const char *rows_text(const Rows *rows, int row, int column); /* "" for null. */
size_t rows_length(const Rows *rows, int row, int column);
int64_t rows_integer(const Rows *rows, int row, int column); /* 0 for null. */
double rows_real(const Rows *rows, int row, int column);     /* NaN for null. */
bool rows_bool(const Rows *rows, int row, int column);
