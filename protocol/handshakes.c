#include "protocol/handshakes.h"

#include "base/memory.h"
#include "base/rng.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <zmq.h>

/* A broker that cannot read a worker's handshake just hangs up; so does one that is dying, and so
 * does a tunnel with nobody behind it. After a hang-up, a probe therefore asks for the ZMTP
 * greeting, which shows that a broker is there and whether it has keys. */
enum {
    MECHANISM_AT = 12,
    GREETING_BYTES = 32,
    /* Hang-ups in a row, each by a broker that was alive just after. */
    STRIKES_MAX = 3,
    KEY_REFUSED = 400,
};

/* The signature and the major version: enough to be answered, too little to be refused. */
static const unsigned char OPENING[] = {0xff, 0, 0, 0, 0, 0, 0, 0, 1, 0x7f, 3};

struct Handshakes {
    void *context;
    void *socket;
    void *monitor;
    Endpoint broker; /* Empty on the broker's side. */
    void *probe;
    char greeting[GREETING_BYTES];
    size_t greeting_length;
    int strikes;
};

static int get_option(void *socket, int option) {
    int value = 0;
    zmq_getsockopt(socket, option, &value, &(size_t){sizeof value});
    return value;
}

static void *open_socket(void *context, int type) {
    void *socket = zmq_socket(context, type);
    if (socket) zmq_setsockopt(socket, ZMQ_LINGER, &(int){0}, sizeof(int));
    return socket;
}

Handshakes *handshakes_watch(void *context, void *socket, const Endpoint *broker) {
    Handshakes *handshakes = memory_new(1, sizeof *handshakes);
    *handshakes = (Handshakes){
        .context = context, .socket = socket, .monitor = open_socket(context, ZMQ_PAIR)};
    int events = ZMQ_EVENT_HANDSHAKE_FAILED_AUTH | ZMQ_EVENT_HANDSHAKE_FAILED_PROTOCOL;
    if (broker) {
        handshakes->broker = *broker;
        events |= ZMQ_EVENT_HANDSHAKE_FAILED_NO_DETAIL | ZMQ_EVENT_HANDSHAKE_SUCCEEDED;
    }
    char address[48];
    snprintf(address, sizeof address, "inproc://monitor-%" PRIx64, rng_unpredictable());
    /* With a limit on this queue, ZeroMQ would stop all traffic while it was full. */
    if (handshakes->monitor &&
        zmq_setsockopt(handshakes->monitor, ZMQ_RCVHWM, &(int){0}, sizeof(int)) == 0 &&
        zmq_socket_monitor(socket, address, events) == 0 &&
        zmq_connect(handshakes->monitor, address) == 0)
        return handshakes;
    handshakes_free(handshakes);
    return NULL;
}

static void end_probe(Handshakes *handshakes) {
    if (handshakes->probe) zmq_close(handshakes->probe);
    handshakes->probe = NULL;
}

void handshakes_free(Handshakes *handshakes) {
    if (!handshakes) return;
    end_probe(handshakes);
    zmq_socket_monitor(handshakes->socket, NULL, 0);
    if (handshakes->monitor) zmq_close(handshakes->monitor);
    free(handshakes);
}

static void start_probe(Handshakes *handshakes) {
    if (handshakes->probe) return;
    void *probe = handshakes->probe = open_socket(handshakes->context, ZMQ_STREAM);
    if (!probe) return;
    handshakes->greeting_length = 0;
    zmq_setsockopt(probe, ZMQ_IPV6, &(int){get_option(handshakes->socket, ZMQ_IPV6)}, sizeof(int));
    if (zmq_connect(probe, handshakes->broker.text) != 0) end_probe(handshakes);
}

static Rebuff judge_greeting(Handshakes *handshakes) {
    const char *greeting = handshakes->greeting, *mechanism = greeting + MECHANISM_AT;
    bool wants_key = memcmp(mechanism, "CURVE", sizeof "CURVE") == 0;
    bool has_key = get_option(handshakes->socket, ZMQ_MECHANISM) == ZMQ_CURVE;
    if (memcmp(greeting, OPENING, 1) != 0 ||
        (!wants_key && memcmp(mechanism, "NULL", sizeof "NULL") != 0))
        return REBUFF_NONE;
    if (wants_key != has_key) return REBUFF_ONE_SIDED;
    return has_key && ++handshakes->strikes >= STRIKES_MAX ? REBUFF_OTHER_BROKER : REBUFF_NONE;
}

static Rebuff read_probe(Handshakes *handshakes) {
    unsigned char route[255];
    int route_length = 0;
    void *probe = handshakes->probe;
    while (probe && (route_length = zmq_recv(probe, route, sizeof route, ZMQ_DONTWAIT)) >= 0) {
        size_t *length = &handshakes->greeting_length, room = GREETING_BYTES - *length;
        int count = zmq_recv(probe, handshakes->greeting + *length, room, ZMQ_DONTWAIT);
        if (count >= (int)room) {
            end_probe(handshakes);
            return judge_greeting(handshakes);
        }
        /* An empty frame says that a connection has opened, or closed. */
        *length = count > 0 ? *length + (size_t)count : 0;
        if (count == 0 &&
            zmq_send(probe, route, (size_t)route_length, ZMQ_SNDMORE | ZMQ_DONTWAIT) >= 0)
            zmq_send(probe, OPENING, sizeof OPENING, ZMQ_DONTWAIT);
    }
    return REBUFF_NONE;
}

static Rebuff judge_event(Handshakes *handshakes, uint16_t event, uint32_t value) {
    if (event == ZMQ_EVENT_HANDSHAKE_FAILED_AUTH && value == KEY_REFUSED) return REBUFF_UNKNOWN_KEY;
    if (event == ZMQ_EVENT_HANDSHAKE_FAILED_PROTOCOL) {
        if (value == ZMQ_PROTOCOL_ERROR_ZMTP_MECHANISM_MISMATCH) return REBUFF_ONE_SIDED;
        if (value == ZMQ_PROTOCOL_ERROR_ZMTP_CRYPTOGRAPHIC && !*handshakes->broker.text)
            return REBUFF_OTHER_BROKER;
    } else if (event == ZMQ_EVENT_HANDSHAKE_FAILED_NO_DETAIL) {
        start_probe(handshakes);
    } else if (event == ZMQ_EVENT_HANDSHAKE_SUCCEEDED) {
        handshakes->strikes = 0;
        end_probe(handshakes);
    }
    return REBUFF_NONE;
}

Rebuff handshakes_next(Handshakes *handshakes) {
    uint16_t event = 0;
    uint32_t value = 0;
    char frame[sizeof event + sizeof value];
    while (zmq_recv(handshakes->monitor, frame, sizeof frame, ZMQ_DONTWAIT) >= 0) {
        memcpy(&event, frame, sizeof event);
        memcpy(&value, frame + sizeof event, sizeof value);
        zmq_recv(handshakes->monitor, frame, sizeof frame, ZMQ_DONTWAIT); /* The endpoint. */
        Rebuff rebuff = judge_event(handshakes, event, value);
        if (rebuff != REBUFF_NONE) return rebuff;
    }
    return read_probe(handshakes);
}

void *handshakes_bell(const Handshakes *handshakes) {
    return handshakes->probe ? handshakes->probe : handshakes->monitor;
}
