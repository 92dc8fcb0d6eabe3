#include "base/listener.h"

#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <netdb.h>
#include <unistd.h>

enum { BACKLOG = 64, PORT_MAX = 65535 };

static struct addrinfo *look_up(const char *address, Error *err) {
    const char *colon = strrchr(address, ':'), *port = colon ? colon + 1 : address;
    size_t length = colon ? (size_t)(colon - address) : 0;
    size_t bracket = length > 2 && *address == '[' && colon[-1] == ']';
    int64_t number = 0;
    if (!text_to_integer(port, &number) || number < 0 || number > PORT_MAX || colon == address ||
        (!bracket && strcspn(address, ":/") < length)) {
        error_set(err, ERROR_INPUT,
                  "\"%.100s\" is no address; use PORT for loopback, or HOST:PORT as in "
                  "0.0.0.0:9400 or [::1]:9400",
                  address);
        return NULL;
    }
    char *host = colon ? memory_text_part(address + bracket, length - 2 * bracket)
                       : memory_text("127.0.0.1");
    struct addrinfo *found = NULL;
    int status = getaddrinfo(host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (status != 0)
        error_set(err, ERROR_INPUT, "cannot find the host \"%.100s\": %s", host,
                  gai_strerror(status));
    free(host);
    return status == 0 ? found : NULL;
}

int listener_open(const char *address, Error *err) {
    struct addrinfo *found = look_up(address, err);
    if (!found) return -1;
    /* A name with both kinds of address is most often asked for by its IPv4 one. */
    const struct addrinfo *chosen = found;
    while (chosen->ai_family != AF_INET && chosen->ai_next) chosen = chosen->ai_next;
    int fd = socket(chosen->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd < 0 || setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(fd, chosen->ai_addr, chosen->ai_addrlen) != 0 || listen(fd, BACKLOG) != 0) {
        error_set(err, ERROR_FAILED, "cannot listen on %.100s: %s", address, strerror(errno));
        if (fd >= 0) close(fd);
        fd = -1;
    }
    freeaddrinfo(found);
    return fd;
}

char *listener_url(int fd) {
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char host[NI_MAXHOST], port[NI_MAXSERV];
    REQUIRE(getsockname(fd, (struct sockaddr *)&bound, &size) == 0 &&
            getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, port, sizeof port,
                        NI_NUMERICHOST | NI_NUMERICSERV) == 0);
    return memory_format(strchr(host, ':') ? "http://[%s]:%s" : "http://%s:%s", host, port);
}
