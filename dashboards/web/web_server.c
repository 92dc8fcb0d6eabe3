#include "dashboards/web/web_server.h"

#include "base/listener.h"
#include "base/memory.h"
#include "base/thread.h"
#include "dashboards/web/api.h"

#include <errno.h>
#include <limits.h>
#include <sodium.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    CONNECTIONS_MAX = 256,
    CONNECTIONS_PER_HOST_MAX = 64, /* So that one host without the token cannot hold them all. */
    CONNECTION_BYTES = 128 * 1024, /* For a request's line and headers, and a response's chunk. */
    IDLE_LIMIT_S = 30,
    STACK_SIZE = 2 * 1024 * 1024,
};

struct WebServer {
    struct MHD_Daemon *daemon;
    Api *api;
    Token token;
    bool is_local;
    char *link;
    char *cookie_name; /* With the port in it, since a host's ports share their cookies. */
};

static const char *find_header(Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static bool has_token(const WebServer *server, Connection *connection) {
    static const char scheme[] = "Bearer ";
    const char *header = find_header(connection, "Authorization");
    if (header && strncasecmp(header, scheme, strlen(scheme)) == 0)
        return gate_accepts(&server->token, header + strlen(scheme));
    return gate_accepts(&server->token, MHD_lookup_connection_value(connection, MHD_COOKIE_KIND,
                                                                    server->cookie_name));
}

static bool follows_link(const WebServer *server, Connection *connection, const char *path) {
    return strcmp(path, "/") == 0 &&
           gate_accepts(&server->token,
                        MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "token"));
}

static bool has_body(Connection *connection) {
    const char *length = find_header(connection, "Content-Length");
    return find_header(connection, "Transfer-Encoding") || (length && strcmp(length, "0") != 0);
}

/* Has no body if the request may go on. */
static Answer find_refusal(const WebServer *server, Connection *connection, const char *method,
                           const char *path) {
    const char *host = find_header(connection, "Host");
    if (!*server->token.text && !(host && gate_is_loopback(host)))
        return answer_error(MHD_HTTP_FORBIDDEN,
                            "this server answers only to localhost; to reach it by another name, "
                            "start it with --token-file");
    if (*server->token.text && !has_token(server, connection) &&
        !follows_link(server, connection, path))
        return answer_error(MHD_HTTP_UNAUTHORIZED,
                            "this server needs its token: open /?token=TOKEN, as `arbiter serve` "
                            "printed it, or send the header `Authorization: Bearer TOKEN`");
    if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
        return answer_error(MHD_HTTP_METHOD_NOT_ALLOWED, "this server only reads; use GET or HEAD");
    if (has_body(connection)) return answer_error(413, "a request may have no body");
    return (Answer){0};
}

static Replied route(const WebServer *server, Connection *connection, const char *path) {
    if (follows_link(server, connection, path))
        return reply_cookie(connection, server->cookie_name, server->token.text);
    if (strncmp(path, "/api/", strlen("/api/")) == 0)
        return api_reply(server->api, connection, path);
    const SiteFile *file = site_find(strcmp(path, "/") == 0 ? "/index.html" : path);
    if (file) return reply_file(connection, file);
    return reply_take_answer(
        connection,
        answer_error(MHD_HTTP_NOT_FOUND, "there is no %.100s; start at / or /api/runs", path));
}

/* It is called once the headers are in, and again at the request's end. A reply to the first call
 * closes the connection, with any body unread. */
static Replied handle(void *server, Connection *connection, const char *path, const char *method,
                      const char *version, const char *upload,
                      size_t *upload_size, // NOLINT(readability-non-const-parameter)
                      void **admitted) {
    (void)version, (void)upload, (void)upload_size;
    if (*admitted) return route(server, connection, path);
    Answer refusal = find_refusal(server, connection, method, path);
    if (refusal.body) return reply_take_answer(connection, refusal);
    *admitted = server;
    return MHD_YES;
}

/* The daemon takes the socket. Its threads leave every signal to the main one. */
static bool start_daemon(WebServer *server, int fd, Error *err) {
    sigset_t before = thread_block_signals();
    server->daemon = MHD_start_daemon(
        MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC, 0, NULL, NULL,
        handle, server, MHD_OPTION_LISTEN_SOCKET, fd, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)CONNECTIONS_MAX, MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_LIMIT_S, MHD_OPTION_THREAD_STACK_SIZE,
        (size_t)STACK_SIZE, MHD_OPTION_PER_IP_CONNECTION_LIMIT,
        server->is_local ? 0U : CONNECTIONS_PER_HOST_MAX, MHD_OPTION_END);
    thread_restore_signals(&before);
    return server->daemon || error_failed(err, "cannot start the server: %s", strerror(errno));
}

/* Goes by the address that was bound, whatever name it was asked for by. */
static void settle_access(WebServer *server, int fd) {
    char *url = listener_url(fd);
    const char *authority = url + strlen("http://"), *port = strrchr(url, ':') + 1;
    server->is_local = gate_is_loopback(authority);
    server->cookie_name = memory_format("arbiter_%s", port);
    bool makes_token = !server->is_local && !*server->token.text;
    if (makes_token) server->token = gate_make_token();

    char host[HOST_NAME_MAX + 1] = "";
    bool everywhere = strstr(url, "//0.0.0.0:") || strstr(url, "//[::]:");
    if (everywhere) gethostname(host, sizeof host - 1);
    server->link =
        memory_format("http://%s%s/%s%s", host, *host ? port - 1 : authority,
                      makes_token ? "?token=" : "", makes_token ? server->token.text : "");
    free(url);
}

WebServer *web_server_open(const char *address, const Token *token, const char *db_url,
                           Error *err) {
    REQUIRE(sodium_init() >= 0);
    int fd = listener_open(address, err);
    if (fd < 0) {
        error_set(err, err->kind, "%s; --listen takes another address, and port 0 picks one",
                  err->text);
        return NULL;
    }
    WebServer *server = memory_new(1, sizeof *server);
    server->token = *token;
    settle_access(server, fd);
    server->api = api_open(db_url, err);
    if (!server->api) close(fd);
    if (server->api && start_daemon(server, fd, err)) return server;
    web_server_close(server);
    return NULL;
}

void web_server_close(WebServer *server) {
    if (!server) return;
    if (server->daemon) {
        api_stop(server->api);
        MHD_stop_daemon(server->daemon);
    }
    api_close(server->api);
    free(server->cookie_name);
    free(server->link);
    free(server);
}

const char *web_server_link(const WebServer *server) { return server->link; }
bool web_server_is_local(const WebServer *server) { return server->is_local; }
