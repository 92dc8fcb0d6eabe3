/* What the files behind db.h share. */
#pragma once

#include "store/db.h"
#include "store/server/server.h"

#include <libpq-fe.h>

struct Db {
    char *url;
    Server *server;     /* NULL unless it is the private one. */
    PGconn *connection; /* NULL once it is lost. */
    PGcancel *cancel;
    int64_t deadline_ms;
    bool logs_notices;
    char error_state[6];
    int error_position;
};

void db_disconnect(Db *db);

/* Connects within the URL's connect_timeout, or five seconds, for each host that it names. */
PGconn *db_dial(const char *url, bool *timed_out, Error *err);

/* Rows are libpq's results under a name that hides libpq. */
static inline Rows *rows_from_result(PGresult *result) { return (Rows *)result; }
static inline PGresult *rows_result(const Rows *rows) { return (PGresult *)rows; }
