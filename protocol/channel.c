#include "protocol/channel.h"

#include "base/memory.h"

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
};

struct Channel {
    ChannelSide side;
    void *context;
    void *socket;
    zmq_msg_t frame;
    Unpacker *unpacker;
    Buffer outgoing;
    Endpoint *files; /* The unix sockets that it made. */
    size_t file_count;
};

static void set_option(void *socket, int option, int value) {
    int status = zmq_setsockopt(socket, option, &value, sizeof value);
    REQUIRE(status == 0);
}

/* ZMQ_HEARTBEAT_* is left alone: with a full queue it aborts a DEALER and loses a ROUTER's
 * messages. */
static bool open_socket(Channel *channel, Error *err) {
    bool routes = channel->side == CHANNEL_OF_BROKER;
    void *socket = channel->socket = zmq_socket(channel->context, routes ? ZMQ_ROUTER : ZMQ_DEALER);
    if (!socket) return error_failed(err, "cannot make a socket: %s", zmq_strerror(errno));
    int64_t size_max = MESSAGE_SIZE_MAX;
    zmq_setsockopt(socket, ZMQ_MAXMSGSIZE, &size_max, sizeof size_max);
    set_option(socket, ZMQ_SNDHWM, QUEUE_MESSAGES);
    set_option(socket, ZMQ_RCVHWM, QUEUE_MESSAGES);
    set_option(socket, ZMQ_LINGER, LINGER_MS);
    set_option(socket, ZMQ_BACKLOG, BACKLOG);
    /* Otherwise a message for a peer that is full or gone vanishes without a word. */
    if (routes) set_option(socket, ZMQ_ROUTER_MANDATORY, 1);
    return true;
}

Channel *channel_open(ChannelSide side, Error *err) {
    Channel *channel = memory_new(1, sizeof *channel);
    *channel = (Channel){.side = side, .context = zmq_ctx_new(), .unpacker = unpacker_new()};
    zmq_msg_init(&channel->frame);
    if (open_socket(channel, err)) return channel;
    channel_close(channel);
    return NULL;
}

void channel_close(Channel *channel) {
    if (!channel) return;
    zmq_msg_close(&channel->frame);
    for (size_t i = 0; i < channel->file_count; i++) unlink(endpoint_path(&channel->files[i]));
    if (channel->socket) zmq_close(channel->socket);
    while (zmq_ctx_term(channel->context) != 0 && errno == EINTR) {
    }
    unpacker_free(channel->unpacker);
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
    if (path && !check_path_is_free(path, err)) return false;
    /* A listener keeps the options that the socket had when it was bound. */
    uid_t user = geteuid();
    bool filters = access == ACCESS_THIS_USER;
    int status = zmq_setsockopt(channel->socket, ZMQ_IPC_FILTER_UID, filters ? &user : NULL,
                                filters ? sizeof user : 0);
    set_option(channel->socket, ZMQ_IPV6, strchr(endpoint->text, '[') != NULL);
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
    zmq_close(channel->socket);
    if (!open_socket(channel, err)) return false;
    set_option(channel->socket, ZMQ_IPV6, strchr(endpoint->text, '[') != NULL);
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

bool channel_receive(Channel *channel, Delivery *delivery) {
    if (!receive_frame(channel)) return false;
    if (channel->side == CHANNEL_OF_BROKER) {
        size_t length = zmq_msg_size(&channel->frame);
        delivery->route.length = length > sizeof delivery->route.bytes ? 0 : (unsigned char)length;
        memcpy(delivery->route.bytes, zmq_msg_data(&channel->frame), delivery->route.length);
        if (!receive_frame(channel)) return false;
    }
    /* Our messages are single frames; one of several is read as empty, and so as malformed. */
    bool single = !zmq_msg_more(&channel->frame);
    while (zmq_msg_more(&channel->frame) && receive_frame(channel)) {
    }
    delivery->status = message_unpack(channel->unpacker, zmq_msg_data(&channel->frame),
                                      single ? zmq_msg_size(&channel->frame) : 0,
                                      &delivery->message, &delivery->error);
    return true;
}

void channel_await(Channel *channel, int fd, int other_fd, int64_t duration_ms) {
    zmq_pollitem_t items[] = {{.socket = channel->socket, .events = ZMQ_POLLIN},
                              {.fd = fd, .events = ZMQ_POLLIN},
                              {.fd = other_fd, .events = ZMQ_POLLIN}};
    zmq_poll(items, (int)COUNT_OF(items), duration_ms > 0 ? duration_ms : 0);
}
