/* Messages over a ZeroMQ socket: a broker's ROUTER or a worker's DEALER. Nothing here blocks but
 * channel_await and channel_close, and one thread uses a channel at a time. */
#pragma once

#include "protocol/doorman.h"
#include "protocol/endpoint.h"
#include "protocol/message.h"

typedef struct Channel Channel;

/* The connection that a message came by. A worker's channel has only one, and ignores this. */
typedef struct {
    unsigned char bytes[255];
    unsigned char length;
} Route;

#define REFUSAL_OF_REVOKED_KEY "its key has been revoked"

typedef enum { ACCESS_ANYONE, ACCESS_THIS_USER } Access;

/* A broker's and a worker's. Each borrows its argument; with NULL, it has no keys. */
Channel *channel_open_for_broker(Doorman *doorman, Error *err);
Channel *channel_open_for_worker(const Key *key, Error *err);
/* Gives what is still queued a moment to leave. Accepts NULL. */
void channel_close(Channel *channel);

/* For a broker. A port of 0 is replaced by the one chosen. ACCESS_THIS_USER is for unix
 * sockets, and asks for no key. */
bool channel_listen(Channel *channel, Endpoint *endpoint, Access access, Error *err);
/* For a worker. It starts afresh, dropping what was queued: a socket that has been refused once
 * goes on accepting messages and never delivers them. */
bool channel_connect(Channel *channel, const Endpoint *endpoint, Error *err);

typedef enum {
    SEND_DONE,
    SEND_FULL, /* The peer is not reading; the message is lost. */
    SEND_GONE, /* Its connection has closed. */
} SendStatus;

SendStatus channel_send(Channel *channel, const Route *route, const Message *message);

typedef struct {
    Route route;
    UnpackStatus status;
    Message message; /* If it was UNPACKED. Valid until the next one is received. */
    Error error;     /* If it was not. */
    Badge key;       /* That a worker's message came with; empty if it needed none. */
} Delivery;

/* False if nothing is waiting. A worker whose handshake is refused receives that as a refusal. A
 * broker never sees what comes with a revoked key: the channel answers it. */
bool channel_receive(Channel *channel, Delivery *delivery);

/* Returns when a message waits, either descriptor is readable, or the time is up; sometimes
 * sooner. */
void channel_await(Channel *channel, int fd, int other_fd, int64_t duration_ms);
