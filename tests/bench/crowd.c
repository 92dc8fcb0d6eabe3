/* Many workers in one process, to load a broker: each has its own socket and the real liaison and
 * backlog, and one slot that takes about GAME_MS over a real game. Some more are killed one by one,
 * and it prints as JSON how long their games took to be in play again. It leaves once the crowd
 * has played and then held nothing for a while.
 *     crowd ENDPOINT KEY WORKERS GAME_MS VICTIMS */
#include "base/log.h"
#include "base/machine.h"
#include "base/memory.h"
#include "base/time.h"
#include "engine/referee.h"
#include "kinds/kinds.h"
#include "protocol/keys.h"
#include "worker/liaison.h"

#include <inttypes.h>
#include <sys/epoll.h>
#include <unistd.h>
#include <zmq.h>

enum { TURN_MS = 10, FIRST_KILL_MS = 3000, KILL_EVERY_MS = 200, IDLE_MS = 2000, EVENTS_MAX = 256 };

/* A killed process's connection is closed for it; one whose machine is gone just falls silent. */
typedef enum { FATE_KILLED, FATE_SILENCED, FATE_COUNT } Fate;

typedef struct Crowd Crowd;

typedef struct {
    Uplink uplink;
    Crowd *crowd;
    void *socket;
    char name[32];
    Liaison liaison;
    Task task;
    int64_t began_ms, ends_ms, next_ms;
    bool is_repeat; /* Its game may be an audit or a race, which nobody would take over. */
    int64_t died_ms;
    int64_t orphan; /* The game that it died in, until another begins it. */
} Extra;

struct Crowd {
    void *context;
    int poller;
    Endpoint broker;
    Key key;
    Extra *extras; /* The victims are first. */
    int count, victim_count, dead_count;
    int64_t game_ms;
    RangeSet begun;
    Rng rng;
    Pulse pulse;
    Referee *referee;
    MessageUnpacker *unpacker;
    Buffer bytes;
    int64_t first_game_ms, busy_ms, games, connections;
    int64_t recovered[FATE_COUNT], longest_ms[FATE_COUNT];
};

static void send_message(Uplink *uplink, const Message *message) {
    Extra *extra = (Extra *)uplink;
    Buffer *bytes = &extra->crowd->bytes;
    bytes->length = 0;
    message_pack(bytes, message);
    zmq_send(extra->socket, bytes->data, bytes->length, ZMQ_DONTWAIT);
}

static void watch(Extra *extra, int operation) {
    int fd = -1;
    zmq_getsockopt(extra->socket, ZMQ_FD, &fd, &(size_t){sizeof fd});
    epoll_ctl(extra->crowd->poller, operation, fd,
              &(struct epoll_event){.events = EPOLLIN, .data.ptr = extra});
}

static void hang_up(Extra *extra) {
    if (!extra->socket) return;
    watch(extra, EPOLL_CTL_DEL);
    zmq_close(extra->socket);
    extra->socket = NULL;
}

/* A Channel has two threads of its own, which is too many here. */
static bool connect_to(Uplink *uplink, const Endpoint *broker, Error *err) {
    Extra *extra = (Extra *)uplink;
    hang_up(extra);
    extra->crowd->connections++;
    extra->socket = zmq_socket(extra->crowd->context, ZMQ_DEALER);
    const Key *key = &extra->crowd->key;
    zmq_setsockopt(extra->socket, ZMQ_CURVE_SERVERKEY, key->broker_key, KEY_TEXT_SIZE);
    zmq_setsockopt(extra->socket, ZMQ_CURVE_PUBLICKEY, key->public_key, KEY_TEXT_SIZE);
    zmq_setsockopt(extra->socket, ZMQ_CURVE_SECRETKEY, key->secret_key, KEY_TEXT_SIZE);
    if (!extra->socket || zmq_connect(extra->socket, broker->text) != 0)
        return error_failed(err, "cannot connect to %s: %s", broker->text, zmq_strerror(errno));
    watch(extra, EPOLL_CTL_ADD);
    return true;
}

static bool join(Crowd *crowd, int index, Error *err) {
    Extra *extra = &crowd->extras[index];
    *extra = (Extra){.uplink = {.send = send_message, .connect = connect_to}, .crowd = crowd};
    snprintf(extra->name, sizeof extra->name, "extra-%d", index + 1);
    extra->liaison = (Liaison){
        .uplink = &extra->uplink,
        .backlog = backlog_new(&(Equipment){.kinds = KINDS}),
        .id = rng_unpredictable(),
        .hello = {.name = extra->name, .host = "crowd", .version = ARBITER_VERSION, .slots = 1},
        .brokers = &crowd->broker,
        .broker_count = 1};
    return liaison_start(&extra->liaison, time_now_ms(), err);
}

static void kill_next(Crowd *crowd, int64_t now_ms) {
    Extra *victim = &crowd->extras[crowd->dead_count];
    if (!victim->task.run || victim->is_repeat) return;
    /* The game in play, since one that is finished may be on its way to the database. */
    victim->orphan = victim->task.item.number;
    victim->died_ms = now_ms;
    if (crowd->dead_count++ % FATE_COUNT == FATE_KILLED)
        hang_up(victim);
    else
        watch(victim, EPOLL_CTL_DEL);
}

static void note_begun(Crowd *crowd, int64_t item, int64_t now_ms) {
    range_set_add(&crowd->begun, range_of(item));
    if (!crowd->first_game_ms) crowd->first_game_ms = now_ms;
    for (int i = 0; i < crowd->dead_count; i++) {
        Extra *victim = &crowd->extras[i];
        if (victim->orphan != item) continue;
        victim->orphan = 0;
        crowd->recovered[i % FATE_COUNT]++;
        int64_t *longest_ms = &crowd->longest_ms[i % FATE_COUNT];
        if (now_ms - victim->died_ms > *longest_ms) *longest_ms = now_ms - victim->died_ms;
    }
}

static bool finish(Crowd *crowd, Extra *extra, int64_t now_ms, Error *err) {
    Task *task = &extra->task;
    Record record;
    if (task->job->kind->play(task->job, &task->item, task->has_opening ? &task->opening : NULL,
                              crowd->referee, &record, err) != PLAYER_OK)
        return false;
    record.duration_us = (now_ms - extra->began_ms) * 1000;
    crowd->bytes.length = 0;
    message_pack_record(&crowd->bytes, task->item.number, &record);
    backlog_finish(extra->liaison.backlog, task, &record, &crowd->bytes, now_ms);
    crowd->games++;
    return true;
}

static bool play(Crowd *crowd, Extra *extra, int64_t now_ms, Error *err) {
    Task *task = &extra->task;
    if (task->run && !pulse_beat(&task->pulse)) backlog_abandon(extra->liaison.backlog, task);
    if (task->run && now_ms >= extra->ends_ms && !finish(crowd, extra, now_ms, err)) return false;
    if (!task->run && backlog_take(extra->liaison.backlog, task)) {
        extra->began_ms = now_ms;
        extra->ends_ms =
            now_ms + crowd->game_ms / 2 + rng_below(&crowd->rng, (uint32_t)crowd->game_ms);
        extra->is_repeat = range_set_has(&crowd->begun, task->item.number);
        note_begun(crowd, task->item.number, now_ms);
    }
    return true;
}

static bool receive(Crowd *crowd, Extra *extra, int64_t now_ms, Error *err) {
    zmq_msg_t frame;
    zmq_msg_init(&frame);
    bool going = true;
    while (going && zmq_msg_recv(&frame, extra->socket, ZMQ_DONTWAIT) >= 0) {
        Delivery delivery = {0};
        delivery.status = message_unpack(crowd->unpacker, zmq_msg_data(&frame),
                                         zmq_msg_size(&frame), &delivery.message, &delivery.error);
        going = liaison_receive(&extra->liaison, &delivery, now_ms, err);
    }
    zmq_msg_close(&frame);
    return going;
}

static bool has_mail(const Extra *extra) {
    int events = 0;
    zmq_getsockopt(extra->socket, ZMQ_EVENTS, &events, &(size_t){sizeof events});
    return events & ZMQ_POLLIN;
}

static bool take_turn(Crowd *crowd, Extra *extra, Error *err) {
    /* Sending can use up the signal that a message has come. */
    do {
        int64_t now_ms = time_now_ms();
        if (!receive(crowd, extra, now_ms, err) || !play(crowd, extra, now_ms, err) ||
            !liaison_tick(&extra->liaison, now_ms, &extra->next_ms, err))
            return false;
        if (extra->task.run || backlog_due_ms(extra->liaison.backlog) != INT64_MAX)
            crowd->busy_ms = now_ms;
    } while (has_mail(extra));
    if (extra->task.run && extra->ends_ms < extra->next_ms) extra->next_ms = extra->ends_ms;
    return true;
}

static bool is_done(const Crowd *crowd, int64_t now_ms) {
    for (int i = 0; i < crowd->dead_count; i++)
        if (crowd->extras[i].orphan) return false;
    return crowd->games && now_ms - crowd->busy_ms > IDLE_MS;
}

static bool work(Crowd *crowd, Error *err) {
    for (int i = 0; i < crowd->count; i++)
        if (!join(crowd, i, err)) return false;
    for (int64_t now_ms = time_now_ms(); !is_done(crowd, now_ms); now_ms = time_now_ms()) {
        struct epoll_event events[EVENTS_MAX];
        for (int i = epoll_wait(crowd->poller, events, EVENTS_MAX, TURN_MS); i-- > 0;)
            ((Extra *)events[i].data.ptr)->next_ms = 0;
        for (Extra *extra = crowd->extras + crowd->dead_count; extra < crowd->extras + crowd->count;
             extra++)
            if (extra->next_ms <= now_ms && !take_turn(crowd, extra, err)) return false;
        if (crowd->first_game_ms && crowd->dead_count < crowd->victim_count &&
            now_ms > crowd->first_game_ms + FIRST_KILL_MS + crowd->dead_count * KILL_EVERY_MS)
            kill_next(crowd, now_ms);
    }
    return true;
}

static void disband(Crowd *crowd) {
    for (Extra *extra = crowd->extras; extra < crowd->extras + crowd->count; extra++) {
        if (extra->task.run) backlog_abandon(extra->liaison.backlog, &extra->task);
        hang_up(extra);
        backlog_free(extra->liaison.backlog);
        buffer_free(&extra->task.text);
    }
    zmq_ctx_term(crowd->context);
    close(crowd->poller);
    buffer_free(&crowd->bytes);
    range_set_free(&crowd->begun);
    message_unpacker_free(crowd->unpacker);
    referee_free(crowd->referee);
    free(crowd->extras);
}

/* Or -1. */
static int read_count(const char *text) {
    char *end = NULL;
    long count = strtol(text, &end, 10);
    return *text && !*end && count >= 0 && count <= 1000000 ? (int)count : -1;
}

int main(int argc, char **argv) {
    static Crowd crowd;
    Error err;
    if (argc != 6 || read_count(argv[3]) < 1 || read_count(argv[4]) < 1 ||
        read_count(argv[5]) < 0) {
        log_error("usage: crowd ENDPOINT KEY WORKERS GAME_MS VICTIMS");
        return 2;
    }
    if (!endpoint_parse(argv[1], &crowd.broker, &err) ||
        !keys_read_worker(argv[2], &crowd.key, &err)) {
        log_error("%s", err.text);
        return 2;
    }
    machine_raise_file_limit();
    crowd.game_ms = read_count(argv[4]);
    crowd.victim_count = read_count(argv[5]);
    crowd.count = read_count(argv[3]) + crowd.victim_count;
    crowd.extras = memory_new((size_t)crowd.count, sizeof *crowd.extras);
    crowd.context = zmq_ctx_new();
    zmq_ctx_set(crowd.context, ZMQ_MAX_SOCKETS, 4 * crowd.count);
    zmq_ctx_set(crowd.context, ZMQ_BLOCKY, 0);
    crowd.poller = epoll_create1(EPOLL_CLOEXEC);
    crowd.referee = referee_new(&crowd.pulse);
    crowd.unpacker = message_unpacker_new();
    bool worked = work(&crowd, &err);
    if (worked)
        printf("{\"games_played\": %" PRId64 ", \"seconds\": %.1f, \"reconnections\": %" PRId64
               ", \"killed\": %" PRId64 ", \"killed_longest_ms\": %" PRId64
               ", \"silenced\": %" PRId64 ", \"silenced_longest_ms\": %" PRId64 "}\n",
               crowd.games, (double)(crowd.busy_ms - crowd.first_game_ms) / 1000,
               crowd.connections - crowd.count, crowd.recovered[FATE_KILLED],
               crowd.longest_ms[FATE_KILLED], crowd.recovered[FATE_SILENCED],
               crowd.longest_ms[FATE_SILENCED]);
    else
        log_error("%s", err.text);
    disband(&crowd);
    return !worked;
}
