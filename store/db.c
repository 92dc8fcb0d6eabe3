/* The life of a session. Statements are in db_statement.c. */
#include "store/db_private.h"

#include "base/log.h"
#include "base/memory.h"
#include "store/db_url.h"
#include "store/migrate.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>

enum { SET_UP_DEADLINE_MS = 5000, PRIVATE_DIALS_MAX = 3 };

/* Whatever the server's defaults are, values arrive in the forms that we read. Compiling a query
 * over the views takes longer than running it. The keepalives free the locks of a vanished host. */
static const char SESSION_SETTINGS[] = "SET search_path = arbiter;"
                                       "SET jit = off;"
                                       "SET datestyle = ISO;"
                                       "SET extra_float_digits = 1;"
                                       "SET bytea_output = hex;"
                                       "SET standard_conforming_strings = on;"
                                       "SET default_transaction_isolation = 'read committed';"
                                       "SET tcp_keepalives_idle = 15;"
                                       "SET tcp_keepalives_interval = 5;"
                                       "SET tcp_keepalives_count = 3";

static void receive_notice(void *context, const PGresult *notice) {
    const Db *db = context;
    const char *message = PQresultErrorField(notice, PG_DIAG_MESSAGE_PRIMARY);
    if (db->logs_notices && message) log_notice("%s", message);
}

static bool check_server(const Db *db, Error *err) {
    int major = db_server_version(db) / 10000;
    if (major < SERVER_VERSION_MIN)
        return error_failed(err, "the database is PostgreSQL %d; use %d or later", major,
                            SERVER_VERSION_MIN);
    const char *encoding = PQparameterStatus(db->connection, "server_encoding");
    if (encoding && strcmp(encoding, "UTF8") != 0)
        return error_failed(err,
                            "the database \"%s\" is encoded in %s; use one made by "
                            "`createdb --encoding=UTF8 --template=template0`",
                            PQdb(db->connection), encoding);
    return true;
}

static bool set_up_session(Db *db, Error *err) {
    PQsetnonblocking(db->connection, true);
    PQsetNoticeReceiver(db->connection, receive_notice, db);
    db->cancel = PQgetCancel(db->connection);
    int64_t usual_ms = db->deadline_ms;
    db->deadline_ms = db->server ? DB_DEADLINE_MS : SET_UP_DEADLINE_MS;
    bool ready = check_server(db, err) && db_script(db, SESSION_SETTINGS, NULL, NULL, err);
    db->deadline_ms = usual_ms;
    return ready && migrate(db, MIGRATIONS, err);
}

/* The server is usually up, so that is tried first. */
static PGconn *dial_private(Db *db, Error *err) {
    for (int dials = 1;; dials++) {
        bool timed_out = false;
        Error refusal = {0};
        PGconn *connection = db_dial(db->url, &timed_out, &refusal);
        if (connection) return connection;
        if (timed_out || dials == PRIVATE_DIALS_MAX) {
            error_set(err, ERROR_FAILED, "the private server in %s: %.*s\nsee server.log there",
                      server_home(db->server), (int)strcspn(refusal.text, "\n"), refusal.text);
            return NULL;
        }
        if (!server_start(db->server, err)) return NULL;
    }
}

bool db_reconnect(Db *db, Error *err) {
    for (int sessions = 1;; sessions++) {
        db_disconnect(db);
        bool timed_out = false;
        db->connection = db->server ? dial_private(db, err) : db_dial(db->url, &timed_out, err);
        if (!db->connection) return false;
        if (set_up_session(db, err)) return true;
        /* A private server that is just finding out about a crash still lets a session in. */
        if (!db->server || db_is_connected(db) || sessions == PRIVATE_DIALS_MAX) break;
    }
    db_disconnect(db);
    return false;
}

void db_disconnect(Db *db) {
    /* Forgotten before they are freed, for the sake of db_abandon. */
    PGconn *connection = db->connection;
    PGcancel *cancel = db->cancel;
    db->cancel = NULL;
    db->connection = NULL;
    PQfreeCancel(cancel);
    PQfinish(connection);
}

const char *db_chosen_url(const char *url) {
    if (url) return url;
    url = getenv("ARBITER_DB");
    return url && *url ? url : NULL;
}

Db *db_open(const char *url, Error *err) {
    url = db_chosen_url(url);
    if (url && !db_url_check(url, err)) return NULL;
    Server *server = url ? NULL : server_join(err);
    if (!url && !server) return NULL;

    Db *db = memory_new(1, sizeof *db);
    db->server = server;
    db->url = memory_text(url ? url : server_inner_url(server));
    db->deadline_ms = DB_DEADLINE_MS;
    if (db_reconnect(db, err)) return db;
    db_close(db);
    return NULL;
}

void db_close(Db *db) {
    if (!db) return;
    db_disconnect(db);
    server_leave(db->server);
    free(db->url);
    free(db);
}

void db_abandon(Db *db) {
    if (!db->cancel) return;
    char reason[256];
    PQcancel(db->cancel, reason, sizeof reason);
    shutdown(PQsocket(db->connection), SHUT_RDWR);
}

void db_set_link_deadline(Db *db, int duration_ms) {
    int fd = PQsocket(db->connection), chosen_ms = 0;
    socklen_t size = sizeof chosen_ms;
    if (getsockopt(fd, IPPROTO_TCP, TCP_USER_TIMEOUT, &chosen_ms, &size) != 0 || chosen_ms) return;
    setsockopt(fd, IPPROTO_TCP, TCP_USER_TIMEOUT, &duration_ms, sizeof duration_ms);
    /* While a reply is awaited, only keepalives give the host something to acknowledge. */
    int idle_s = duration_ms / 3000 + 1;
    setsockopt(fd, IPPROTO_TCP, TCP_KEEPIDLE, &idle_s, sizeof idle_s);
    setsockopt(fd, IPPROTO_TCP, TCP_KEEPINTVL, &(int){1}, sizeof(int));
}

bool db_is_connected(const Db *db) { return db->connection != NULL; }
void db_set_deadline(Db *db, int64_t duration_ms) { db->deadline_ms = duration_ms; }
int db_server_version(const Db *db) { return PQserverVersion(db->connection); }
