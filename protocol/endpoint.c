#include "protocol/endpoint.h"

#include "base/log.h"
#include "base/rng.h"
#include "base/text.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <inttypes.h>
#include <net/if.h>
#include <netdb.h>
#include <stdio.h>
#include <sys/un.h>

#define IPC "ipc://"
#define TCP "tcp://"
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-"

enum { HOST_SIZE = 254 };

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

/* Of a TCP endpoint. Returns `out`. */
static const char *host_of(const Endpoint *endpoint, char out[HOST_SIZE]) {
    const char *host = endpoint->text + strlen(TCP);
    snprintf(out, HOST_SIZE, "%.*s", (int)(strrchr(host, ':') - host), host);
    return out;
}

static const char *port_of(const Endpoint *endpoint) { return strrchr(endpoint->text, ':') + 1; }

static Endpoint with_host(const Endpoint *endpoint, const char *host) {
    Endpoint changed;
    bool brackets = strchr(host, ':');
    snprintf(changed.text, sizeof changed.text, TCP "%s%.253s%s:%.5s", brackets ? "[" : "", host,
             brackets ? "]" : "", port_of(endpoint));
    return changed;
}

static bool is_name(const char *text) { return *text && !text[strspn(text, NAME_CHARACTERS)]; }

/* `[ADDRESS]` or `[ADDRESS%INTERFACE]`. */
static bool is_ipv6(const char *host) {
    size_t length = strlen(host);
    if (*host != '[' || host[length - 1] != ']') return false;
    char address[HOST_SIZE];
    snprintf(address, sizeof address, "%.*s", (int)length - 2, host + 1);
    char *zone = strchr(address, '%');
    if (zone) *zone++ = '\0';
    return inet_pton(AF_INET6, address, &(struct in6_addr){0}) == 1 && (!zone || is_name(zone));
}

static bool is_loopback(const char *host) {
    struct in_addr address;
    if (inet_pton(AF_INET, host, &address) == 1) return ntohl(address.s_addr) >> 24 == 127;
    return strcmp(host, "[::1]") == 0;
}

static bool is_wildcard(const char *host) {
    return text_index(host, (const char *[]){"*", "0.0.0.0", "[::]", "[::ffff:0.0.0.0]", NULL}) >=
           0;
}

static bool parse_tcp(const char *address, Endpoint *endpoint) {
    const char *colon = strrchr(address, ':');
    int64_t port = 0;
    if (!colon || colon - address >= HOST_SIZE ||
        (strcmp(colon, ":*") != 0 && !text_to_integer(colon + 1, &port)) || port < 0 ||
        port > 65535)
        return false;
    char host[HOST_SIZE];
    snprintf(host, sizeof host, "%.*s", (int)(colon - address), address);
    if (strcmp(host, "localhost") == 0) snprintf(host, sizeof host, "127.0.0.1");
    snprintf(endpoint->text, sizeof endpoint->text, TCP "%s:%d", host, (int)port);
    return strcmp(host, "*") == 0 || is_name(host) || is_ipv6(host);
}

bool endpoint_parse_keyed(const char *text, Endpoint *endpoint, Error *err) {
    if (after(text, IPC)) return parse_unix(after(text, IPC), endpoint, err);
    return parse_tcp(after(text, TCP) ? after(text, TCP) : text, endpoint) ||
           error_input(err,
                       "\"%.200s\" is not an endpoint; write " TCP "127.0.0.1:5555, " TCP
                       "[::1]:5555 or " IPC "/path/to/socket",
                       text);
}

bool endpoint_parse(const char *text, Endpoint *endpoint, Error *err) {
    char host[HOST_SIZE];
    if (!endpoint_parse_keyed(text, endpoint, err)) return false;
    return after(text, IPC) || is_loopback(host_of(endpoint, host)) ||
           error_input(err,
                       "%.200s is not a loopback address, and without keys anyone who could reach "
                       "it could send games; give the broker --keys DIR and each worker --key FILE "
                       "(see `arbiter keys --help`), or use " TCP "127.0.0.1:%s",
                       text, port_of(endpoint));
}

HostForm endpoint_host_form(const Endpoint *endpoint) {
    char host[HOST_SIZE];
    if (after(endpoint->text, IPC)) return HOST_NONE;
    if (*host_of(endpoint, host) == '*') return HOST_ANY;
    if (*host == '[') return HOST_IPV6;
    return inet_pton(AF_INET, host, &(struct in_addr){0}) == 1 ? HOST_IPV4 : HOST_NAME;
}

bool endpoint_check_destination(const Endpoint *endpoint, Error *err) {
    char host[HOST_SIZE];
    return after(endpoint->text, IPC) ||
           (!is_wildcard(host_of(endpoint, host)) && strcmp(port_of(endpoint), "0") != 0) ||
           error_input(err, "%s is only for listening; give the broker's own address and port",
                       endpoint->text);
}

static bool spell(const struct sockaddr *address, char host[HOST_SIZE]) {
    socklen_t size =
        address->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    return getnameinfo(address, size, host, HOST_SIZE, NULL, 0, NI_NUMERICHOST) == 0;
}

bool endpoint_resolve(Endpoint *endpoint, Error *err) {
    char host[HOST_SIZE];
    if (endpoint_host_form(endpoint) != HOST_NAME || if_nametoindex(host_of(endpoint, host)))
        return true;
    struct addrinfo *found = NULL;
    int status = getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (status != 0)
        return error_input(err, "cannot look up %s: %s; " TCP "*:%s listens on every address", host,
                           gai_strerror(status), port_of(endpoint));
    /* Workers try IPv4 first. */
    const struct addrinfo *chosen = found;
    while (chosen->ai_family != AF_INET && chosen->ai_next) chosen = chosen->ai_next;
    char address[HOST_SIZE];
    if (spell(chosen->ai_addr, address)) {
        if (is_loopback(address))
            log_warning("%s is %s here, which other machines cannot reach; " TCP
                        "*:%s listens on every address",
                        host, address, port_of(endpoint));
        *endpoint = with_host(endpoint, address);
    }
    freeaddrinfo(found);
    return true;
}

static bool find_own_address(int family, char host[HOST_SIZE]) {
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0) return false;
    bool found = false;
    /* One with a zone is link-local, and is spelled otherwise on another machine. */
    for (const struct ifaddrs *one = all; one && !found; one = one->ifa_next)
        found = one->ifa_addr && one->ifa_addr->sa_family == family &&
                (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING &&
                spell(one->ifa_addr, host) && !strchr(host, '%');
    freeifaddrs(all);
    return found;
}

Endpoint endpoint_for_workers(const Endpoint *listener) {
    char host[HOST_SIZE];
    if (after(listener->text, IPC) || !is_wildcard(host_of(listener, host))) return *listener;
    bool found = find_own_address(AF_INET, host) ||
                 (endpoint_host_form(listener) != HOST_IPV4 && find_own_address(AF_INET6, host));
    return with_host(listener, found ? host : "127.0.0.1");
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
