/* Where a broker listens. */
#pragma once

#include "base/error.h"

enum { ENDPOINT_SIZE = 128 };

/* In ZeroMQ's form. */
typedef struct {
    char text[ENDPOINT_SIZE];
} Endpoint;

/* Reads `tcp://HOST:PORT`, `HOST:PORT` or `ipc://PATH`. Traffic is neither encrypted nor
 * authenticated, so a host other than loopback is refused. No name is looked up. */
bool endpoint_parse(const char *text, Endpoint *endpoint, Error *err);

/* A new unix socket name that leaves no file behind. */
Endpoint endpoint_private(void);

/* The file of a unix socket, or NULL. */
const char *endpoint_path(const Endpoint *endpoint);
