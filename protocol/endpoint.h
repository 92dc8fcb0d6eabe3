/* Where a broker listens. */
#pragma once

#include "base/error.h"

enum { ENDPOINT_SIZE = 272 };

/* In ZeroMQ's form. */
typedef struct {
    char text[ENDPOINT_SIZE];
} Endpoint;

/* Reads `tcp://HOST:PORT`, `HOST:PORT` or `ipc://PATH`, for use without keys: a host other than
 * loopback is refused. No name is looked up. */
bool endpoint_parse(const char *text, Endpoint *endpoint, Error *err);
/* The same for use with keys: HOST is any address, a name or `*`. */
bool endpoint_parse_keyed(const char *text, Endpoint *endpoint, Error *err);

typedef enum {
    HOST_NONE, /* A unix socket. */
    HOST_IPV4,
    HOST_IPV6,
    HOST_NAME,
    HOST_ANY, /* `*`: every address of both families. */
} HostForm;

HostForm endpoint_host_form(const Endpoint *endpoint);
/* Fails if it can be listened on but not connected to. */
bool endpoint_check_destination(const Endpoint *endpoint, Error *err);
/* To listen: replaces a host's name by its address. An interface's name stays. */
bool endpoint_resolve(Endpoint *endpoint, Error *err);
/* Where others reach a listener: a wildcard is replaced by an address of this machine. */
Endpoint endpoint_for_workers(const Endpoint *listener);

/* A new unix socket name that leaves no file behind. */
Endpoint endpoint_private(void);

/* The file of a unix socket, or NULL. */
const char *endpoint_path(const Endpoint *endpoint);
