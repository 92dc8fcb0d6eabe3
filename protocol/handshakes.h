/* Why a socket's handshakes fail, which ZeroMQ tells only to a monitor. */
#pragma once

#include "protocol/endpoint.h"

typedef struct Handshakes Handshakes;

typedef enum {
    REBUFF_NONE,
    REBUFF_UNKNOWN_KEY,  /* The broker does not allow the worker's key. */
    REBUFF_ONE_SIDED,    /* Only one of the two has keys. */
    REBUFF_OTHER_BROKER, /* The worker's key was made for another broker. */
} Rebuff;

/* Before the socket binds or connects. A worker gives the endpoint that it will connect to, and a
 * broker NULL. Returns NULL when out of descriptors. */
Handshakes *handshakes_watch(void *context, void *socket, const Endpoint *broker);
/* Before the socket is closed. Accepts NULL. */
void handshakes_free(Handshakes *handshakes);

/* The next refusal, made or met. A peer that is absent, dying or cut off never counts as one. */
Rebuff handshakes_next(Handshakes *handshakes);
/* The ZeroMQ socket that becomes readable when handshakes_next has something to do. */
void *handshakes_bell(const Handshakes *handshakes);
