#include "protocol/channel.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/time.h"
#include "protocol/handshakes.h"

#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <zmq.h>

enum {
    /* Far more than a peer that is reading ever has on the way. */
    QUEUE_MESSAGES = 256,
    LINGER_MS = 500,
    BACKLOG = 1024,
    COMPLAIN_EVERY_MS = 5000,
    CURVE_OVERHEAD = 33,
};

typedef enum { CHANNEL_OF_BROKER, CHANNEL_OF_WORKER } ChannelSide;

struct Channel {
    ChannelSide side;
    Doorman *doorman;
    const Key *key;
    void *context;
    void *socket;
    Handshakes *handshakes;
    unsigned connect_count;
    int64_t complaint_ms; /* When the next may be made. */
    int64_t unreported;   /* Refusals since the last. */
    zmq_msg_t frame;
    MessageUnpacker *unpacker;
    Buffer outgoing;
    Endpoint *files; /* The unix sockets that it made. */
    size_t file_count;
};

static void set_option(void *socket, int option, int value) {
    int status = zmq_setsockopt(socket, option, &value, sizeof value);
    REQUIRE(status == 0);
}

static void set_key(void *socket, int option, const char key[KEY_TEXT_SIZE]) {
    int status = zmq_setsockopt(socket, option, key, KEY_TEXT_SIZE);
    REQUIRE(status == 0);
}

/* ZMQ_HEARTBEAT_* is left alone: with a full queue it aborts a DEALER and loses a ROUTER's
 * messages. */
static bool open_socket(Channel *channel, Error *err) {
    bool routes = channel->side == CHANNEL_OF_BROKER;
    void *socket = channel->socket = zmq_socket(channel->context, routes ? ZMQ_ROUTER : ZMQ_DEALER);
    if (!socket) return error_failed(err, "cannot make a socket: %s", zmq_strerror(errno));
    int64_t size_max = MESSAGE_SIZE_MAX + (channel->doorman || channel->key ? CURVE_OVERHEAD : 0);
    zmq_setsockopt(socket, ZMQ_MAXMSGSIZE, &size_max, sizeof size_max);
    set_option(socket, ZMQ_SNDHWM, QUEUE_MESSAGES);
    set_option(socket, ZMQ_RCVHWM, QUEUE_MESSAGES);
    set_option(socket, ZMQ_LINGER, LINGER_MS);
    set_option(socket, ZMQ_BACKLOG, BACKLOG);
    /* Otherwise a message for a peer that is full or gone vanishes without a word. */
    if (routes) set_option(socket, ZMQ_ROUTER_MANDATORY, 1);
    return true;
}

static bool watch(Channel *channel, const Endpoint *broker, Error *err) {
    channel->handshakes = handshakes_watch(channel->context, channel->socket, broker);
    return channel->handshakes || error_failed(err, "cannot make a socket: too many are open");
}

static void close_socket(Channel *channel) {
    handshakes_free(channel->handshakes);
    if (channel->socket) zmq_close(channel->socket);
    channel->handshakes = NULL;
    channel->socket = NULL;
}

static Channel *open_channel(ChannelSide side, Doorman *doorman, const Key *key, Error *err) {
    Channel *channel = memory_new(1, sizeof *channel);
    *channel = (Channel){.side = side,
                         .doorman = doorman,
                         .key = key,
                         .context = doorman ? doorman_context(doorman) : zmq_ctx_new(),
                         .unpacker = message_unpacker_new()};
    zmq_msg_init(&channel->frame);
    if (open_socket(channel, err) && (side == CHANNEL_OF_WORKER || watch(channel, NULL, err)))
        return channel;
    channel_close(channel);
    return NULL;
}

Channel *channel_open_for_broker(Doorman *doorman, Error *err) {
    return open_channel(CHANNEL_OF_BROKER, doorman, NULL, err);
}

Channel *channel_open_for_worker(const Key *key, Error *err) {
    return open_channel(CHANNEL_OF_WORKER, NULL, key, err);
}

void channel_close(Channel *channel) {
    if (!channel) return;
    zmq_msg_close(&channel->frame);
    for (size_t i = 0; i < channel->file_count; i++) unlink(endpoint_path(&channel->files[i]));
    close_socket(channel);
    while (!channel->doorman && zmq_ctx_term(channel->context) != 0 && errno == EINTR) {
    }
    message_unpacker_free(channel->unpacker);
    buffer_free(&channel->outgoing);
    free(channel->files);
    free(channel);
}

/* ZeroMQ deletes whatever it finds at the path, be it a document or another broker's socket. */
static bool check_path_is_free(const char *path, Error *err) {
    struct stat status;
    if (lstat(path, &status) != 0) return true;
    if (!S_ISSOCK(status.st_mode))
        return error_input(err, "%s exists and is not a socket; choose another path", path);
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd < 0) return error_failed(err, "cannot make a socket: %s", strerror(errno));
    bool answered = connect(fd, (struct sockaddr *)&address, sizeof address) == 0;
    close(fd);
    return !answered ||
           error_failed(err, "cannot listen on %s: it is in use; choose another path", path);
}

bool channel_listen(Channel *channel, Endpoint *endpoint, Access access, Error *err) {
    const char *path = endpoint_path(endpoint);
    if (path ? !check_path_is_free(path, err) : !endpoint_resolve(endpoint, err)) return false;
    HostForm form = endpoint_host_form(endpoint);
    /* A listener keeps the options that the socket had when it was bound. */
    uid_t user = geteuid();
    bool filters = access == ACCESS_THIS_USER;
    int status = zmq_setsockopt(channel->socket, ZMQ_IPC_FILTER_UID, filters ? &user : NULL,
                                filters ? sizeof user : 0);
    if (channel->doorman) {
        set_key(channel->socket, ZMQ_CURVE_SECRETKEY, doorman_key(channel->doorman)->secret_key);
        set_option(channel->socket, ZMQ_CURVE_SERVER, !(filters && form == HOST_NONE));
    }
    set_option(channel->socket, ZMQ_IPV6, form == HOST_IPV6 || form == HOST_ANY);
    if (status != 0 || zmq_bind(channel->socket, endpoint->text) != 0)
        return error_failed(err, "cannot listen on %s: %s", endpoint->text, zmq_strerror(errno));
    if (path) {
        channel->files = memory_resize(channel->files, channel->file_count + 1, sizeof *endpoint);
        channel->files[channel->file_count++] = *endpoint;
    }
    size_t size = sizeof endpoint->text;
    zmq_getsockopt(channel->socket, ZMQ_LAST_ENDPOINT, endpoint->text, &size);
    return true;
}

bool channel_connect(Channel *channel, const Endpoint *endpoint, Error *err) {
    set_option(channel->socket, ZMQ_LINGER, 0);
    close_socket(channel);
    if (!open_socket(channel, err) || !watch(channel, endpoint, err)) return false;
    if (channel->key) {
        set_key(channel->socket, ZMQ_CURVE_SERVERKEY, channel->key->broker_key);
        set_key(channel->socket, ZMQ_CURVE_PUBLICKEY, channel->key->public_key);
        set_key(channel->socket, ZMQ_CURVE_SECRETKEY, channel->key->secret_key);
    }
    /* ZeroMQ looks a name up each time it dials, but in one family. Taking turns by the parity of
     * the count's bits gives both to each endpoint, however many the worker goes round. */
    HostForm form = endpoint_host_form(endpoint);
    bool is_turn_of_ipv6 = __builtin_parity(channel->connect_count++);
    set_option(channel->socket, ZMQ_IPV6,
               form == HOST_IPV6 || (form == HOST_NAME && is_turn_of_ipv6));
    return zmq_connect(channel->socket, endpoint->text) == 0 ||
           error_failed(err, "cannot connect to %s: %s", endpoint->text, zmq_strerror(errno));
}

SendStatus channel_send(Channel *channel, const Route *route, const Message *message) {
    Buffer *bytes = &channel->outgoing;
    bytes->length = 0;
    message_pack(bytes, message);
    REQUIRE(bytes->length <= MESSAGE_SIZE_MAX);
    bool routed =
        channel->side == CHANNEL_OF_WORKER ||
        zmq_send(channel->socket, route->bytes, route->length, ZMQ_SNDMORE | ZMQ_DONTWAIT) >= 0;
    if (routed && zmq_send(channel->socket, bytes->data, bytes->length, ZMQ_DONTWAIT) >= 0)
        return SEND_DONE;
    return errno == EHOSTUNREACH ? SEND_GONE : SEND_FULL;
}

static bool receive_frame(Channel *channel) {
    while (zmq_msg_recv(&channel->frame, channel->socket, ZMQ_DONTWAIT) < 0)
        if (errno != EINTR) return false;
    return true;
}

static void complain(Channel *channel, const char *reason) {
    int64_t now_ms = time_now_ms();
    if (now_ms < channel->complaint_ms) {
        channel->unreported++;
        return;
    }
    if (channel->unreported)
        log_warning("refused a worker: %s (and %lld more refusals since the last such line)",
                    reason, (long long)channel->unreported);
    else
        log_warning("refused a worker: %s", reason);
    channel->complaint_ms = now_ms + COMPLAIN_EVERY_MS;
    channel->unreported = 0;
}

/* The reason for the next handshake that was refused, or NULL. */
static const char *next_rebuff(Channel *channel) {
    Rebuff rebuff = channel->handshakes ? handshakes_next(channel->handshakes) : REBUFF_NONE;
    if (rebuff == REBUFF_NONE) return NULL;
    if (rebuff == REBUFF_UNKNOWN_KEY)
        return "its key is unknown or has been revoked; `arbiter keys add` makes another";
    if (rebuff == REBUFF_OTHER_BROKER)
        return "its key was made for another broker; use one from this broker's --keys folder";
    bool broker_has_keys =
        channel->side == CHANNEL_OF_BROKER ? channel->doorman != NULL : !channel->key;
    return broker_has_keys
               ? "it has no key, and the broker asks for one; give it --key FILE"
               : "it has a key, and the broker has none; start the broker with --keys DIR";
}

/* Of the frame in hand. zauth names the sender's key on every listener that asks for one. */
static bool identify(Channel *channel, Badge *key) {
    const char *sender = channel->doorman ? zmq_msg_gets(&channel->frame, "User-Id") : NULL;
    const Badge *badge = sender ? doorman_find(channel->doorman, sender) : &(Badge){0};
    if (badge) *key = *badge;
    return badge != NULL;
}

static bool receive_message(Channel *channel, Delivery *delivery, bool *allowed) {
    if (!receive_frame(channel)) return false;
    if (channel->side == CHANNEL_OF_BROKER) {
        size_t length = zmq_msg_size(&channel->frame);
        delivery->route.length = length > sizeof delivery->route.bytes ? 0 : (unsigned char)length;
        memcpy(delivery->route.bytes, zmq_msg_data(&channel->frame), delivery->route.length);
        if (!receive_frame(channel)) return false;
    }
    *allowed = identify(channel, &delivery->key);
    /* Our messages are single frames; one of several is read as empty, and so as malformed. */
    bool single = !zmq_msg_more(&channel->frame);
    while (zmq_msg_more(&channel->frame) && receive_frame(channel)) {
    }
    delivery->status = message_unpack(channel->unpacker, zmq_msg_data(&channel->frame),
                                      single && *allowed ? zmq_msg_size(&channel->frame) : 0,
                                      &delivery->message, &delivery->error);
    return true;
}

/* Looked at only when no message waits, which keeps it off the busy path. */
static bool receive_rebuff(Channel *channel, Delivery *delivery) {
    const char *reason = NULL;
    while ((reason = next_rebuff(channel)) && channel->side == CHANNEL_OF_BROKER)
        complain(channel, reason);
    if (!reason) return false;
    delivery->status = UNPACKED;
    delivery->message = (Message){.type = MESSAGE_REFUSAL, .refusal = reason};
    return true;
}

bool channel_receive(Channel *channel, Delivery *delivery) {
    bool allowed = false;
    if (!receive_message(channel, delivery, &allowed)) return receive_rebuff(channel, delivery);
    if (allowed) return true;
    complain(channel, REFUSAL_OF_REVOKED_KEY);
    channel_send(channel, &delivery->route,
                 &(Message){.type = MESSAGE_REFUSAL, .refusal = REFUSAL_OF_REVOKED_KEY});
    /* Rather than read on, for a flood of these must not keep the caller from its other work. */
    return false;
}

void channel_await(Channel *channel, int fd, int other_fd, int64_t duration_ms) {
    void *bell = channel->handshakes ? handshakes_bell(channel->handshakes) : NULL;
    zmq_pollitem_t items[] = {{.socket = channel->socket, .events = ZMQ_POLLIN},
                              {.fd = fd, .events = ZMQ_POLLIN},
                              {.fd = other_fd, .events = ZMQ_POLLIN},
                              {.socket = bell, .events = ZMQ_POLLIN}};
    zmq_poll(items, (int)COUNT_OF(items) - !bell, duration_ms > 0 ? duration_ms : 0);
}
