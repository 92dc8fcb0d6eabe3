/* Messages over a ZeroMQ socket: a broker's ROUTER or a worker's DEALER. Nothing here blocks but
 * channel_await and channel_close, and one thread uses a channel at a time. */
#pragma once

#include "protocol/endpoint.h"
#include "protocol/message.h"

typedef struct Channel Channel;

/* The connection that a message came by. A worker's channel has only one, and ignores this. */
typedef struct {
    unsigned char bytes[255];
    unsigned char length;
} Route;

typedef enum { CHANNEL_OF_BROKER, CHANNEL_OF_WORKER } ChannelSide;
typedef enum { ACCESS_ANYONE, ACCESS_THIS_USER } Access;

Channel *channel_open(ChannelSide side, Error *err);
/* Gives what is still queued a moment to leave. Accepts NULL. */
void channel_close(Channel *channel);

/* For a broker. A port of 0 is replaced by the one chosen. `access` is for unix sockets. */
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
} Delivery;

/* False if nothing is waiting. */
bool channel_receive(Channel *channel, Delivery *delivery);

/* Returns when a message waits, either descriptor is readable, or the time is up. */
void channel_await(Channel *channel, int fd, int other_fd, int64_t duration_ms);
