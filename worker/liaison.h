/* A worker's dealings with its broker: when to say hello, what to send, and when to look for
 * another. Like the backlog that it speaks for, it has no socket or clock of its own. */
#pragma once

#include "protocol/channel.h"
#include "worker/backlog.h"

/* The first member of whatever carries a liaison's messages. */
typedef struct Uplink Uplink;
struct Uplink {
    void (*send)(Uplink *uplink, const Message *message);
    /* Afresh: nothing that was queued for the last broker may reach this one. */
    bool (*connect)(Uplink *uplink, const Endpoint *broker, Error *err);
    /* Optional: gives a hello that is about to be sent its scenes. */
    void (*look)(Uplink *uplink, int glimpses_wanted, Hello *hello);
};

/* Borrows what it points to. Fill in the first part and leave the rest zero. */
typedef struct {
    Uplink *uplink;
    Backlog *backlog;
    WorkerId id;
    Hello hello; /* But for its holdings. */
    const Endpoint *brokers;
    size_t broker_count;

    size_t broker;   /* The one being tried. */
    bool welcomed;   /* By that one, on this connection. */
    bool met_broker; /* Ever. */
    size_t silences; /* Brokers tried in vain since the last welcome. */
    uint64_t session;
    int64_t heard_ms;
    int glimpses_wanted;
    int64_t hello_ms; /* These three say when the next is due. */
    int64_t scenes_ms;
    int64_t complaint_ms;
    size_t refusals;    /* By one endpoint after another. */
    int64_t give_up_ms; /* Set by the first refusal since a welcome. */
} Liaison;

/* These fail when the worker must leave. */
bool liaison_start(Liaison *liaison, int64_t now_ms, Error *err);
bool liaison_receive(Liaison *liaison, const Delivery *delivery, int64_t now_ms, Error *err);
/* Once the waiting messages have been received, when the backlog has more to send, and at
 * `*next_ms`. */
bool liaison_tick(Liaison *liaison, int64_t now_ms, int64_t *next_ms, Error *err);

/* Sends a message in the worker's name. */
void liaison_send(Liaison *liaison, Message *message);

/* After backlog_stop: sends the last records and a goodbye. */
void liaison_leave(Liaison *liaison, int64_t now_ms);

const Endpoint *liaison_broker(const Liaison *liaison);
