#include "protocol/endpoint.h"

#include "base/rng.h"
#include "base/text.h"

#include <arpa/inet.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/un.h>

#define IPC "ipc://"
#define TCP "tcp://"

static const char *after(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static bool parse_unix(const char *path, Endpoint *endpoint, Error *err) {
    size_t most = sizeof((struct sockaddr_un){0}.sun_path) - 1;
    if (!*path || *path == '*') return error_input(err, IPC " needs a path: " IPC "arbiter.sock");
    if (strlen(path) > most)
        return error_input(err, "the socket path %.200s is too long; use %zu bytes at most", path,
                           most);
    snprintf(endpoint->text, sizeof endpoint->text, IPC "%s", path);
    return true;
}

static bool is_loopback(const char *host) {
    struct in_addr address;
    if (inet_pton(AF_INET, host, &address) == 1) return ntohl(address.s_addr) >> 24 == 127;
    return strcmp(host, "[::1]") == 0;
}

bool endpoint_parse(const char *text, Endpoint *endpoint, Error *err) {
    if (after(text, IPC)) return parse_unix(after(text, IPC), endpoint, err);
    const char *address = after(text, TCP) ? after(text, TCP) : text;
    const char *colon = strrchr(address, ':');
    int64_t port = 0;
    if (strchr(address, '/') || !colon ||
        (strcmp(colon, ":*") != 0 && !text_to_integer(colon + 1, &port)) || port < 0 ||
        port > 65535)
        return error_input(err,
                           "\"%.200s\" is not an endpoint; write " TCP "127.0.0.1:5555 or " IPC
                           "/path/to/socket",
                           text);
    char host[64];
    snprintf(host, sizeof host, "%.*s", (int)(colon - address), address);
    if (strcmp(host, "localhost") == 0) snprintf(host, sizeof host, "127.0.0.1");
    if (!is_loopback(host))
        return error_input(err,
                           "%.200s is not a loopback address, and without keys anyone who could "
                           "reach it could send games; use " TCP "127.0.0.1:%d or " IPC "PATH",
                           text, (int)port);
    snprintf(endpoint->text, sizeof endpoint->text, TCP "%s:%d", host, (int)port);
    return true;
}

Endpoint endpoint_private(void) {
    Endpoint endpoint;
    snprintf(endpoint.text, sizeof endpoint.text, IPC "@arbiter-%016" PRIx64, rng_unpredictable());
    return endpoint;
}

const char *endpoint_path(const Endpoint *endpoint) {
    const char *path = after(endpoint->text, IPC);
    return path && *path != '@' ? path : NULL;
}
