#include "worker/worker.h"

#include "base/log.h"
#include "base/machine.h"
#include "base/suspension.h"
#include "base/time.h"
#include "protocol/channel.h"
#include "worker/engine_log.h"
#include "worker/slots.h"

enum {
    /* A broker that has never answered is given less time than one that has fallen silent. */
    ANSWER_MS = 4 * HEARTBEAT_MS,
    COMPLAIN_EVERY_MS = 60000,
    /* Resending all at once after an outage would overflow the socket's queue. */
    MESSAGES_A_TURN = 32,
    TURN_MS = 5,
};

typedef struct {
    const WorkerConfig *config;
    WorkerId id;
    char host[MACHINE_NAME_SIZE];
    Channel *channel;
    Backlog *backlog;
    Slots *slots;
    size_t broker;   /* The one being tried. */
    bool welcomed;   /* By that one, on this socket. */
    bool met_broker; /* Ever. */
    uint64_t session;
    int64_t heard_ms;
    int64_t busy_ms;
    int64_t hello_ms; /* These two say when the next is due. */
    int64_t complaint_ms;
} Worker;

static const Endpoint *endpoint_of(const Worker *worker) {
    return &worker->config->brokers[worker->broker];
}

static void send_message(Worker *worker, Message *message) {
    message->worker = worker->id;
    channel_send(worker->channel, NULL, message);
}

static bool connect_afresh(Worker *worker, int64_t now_ms, Error *err) {
    worker->welcomed = false;
    worker->heard_ms = worker->hello_ms = now_ms;
    return channel_connect(worker->channel, endpoint_of(worker), err);
}

static bool try_next_broker(Worker *worker, int64_t now_ms, Error *err) {
    worker->broker = (worker->broker + 1) % worker->config->broker_count;
    return connect_afresh(worker, now_ms, err);
}

static void on_welcome(Worker *worker, uint64_t session) {
    if (worker->welcomed && session == worker->session) return;
    log_event("connected to the broker at %s", endpoint_of(worker)->text);
    worker->welcomed = worker->met_broker = true;
    worker->session = session;
    worker->complaint_ms = 0;
    backlog_resend(worker->backlog);
}

static bool handle(Worker *worker, const Delivery *delivery, int64_t now_ms, Error *err) {
    const Message *message = &delivery->message;
    if (delivery->status != UNPACKED) {
        log_warning("ignored the broker, which sent %s", delivery->error.text);
        return true;
    }
    worker->heard_ms = now_ms;
    if (message->type == MESSAGE_REFUSAL)
        return error_failed(err, "the broker at %s refused this worker: %s",
                            endpoint_of(worker)->text, message->refusal);
    if (message->type == MESSAGE_WELCOME && message->welcome == SESSION_OVER) {
        log_event("the broker at %s has stopped serving", endpoint_of(worker)->text);
        return try_next_broker(worker, now_ms, err);
    }
    if (message->type == MESSAGE_WELCOME) on_welcome(worker, message->welcome);
    if (message->type == MESSAGE_LEASE) backlog_lease(worker->backlog, &message->lease, now_ms);
    if (message->type == MESSAGE_ACK) backlog_ack(worker->backlog, &message->ack);
    return true;
}

static bool check_silence(Worker *worker, int64_t now_ms, Error *err) {
    if (now_ms - worker->heard_ms < (worker->welcomed ? SILENCE_MS : ANSWER_MS)) return true;
    if (now_ms >= worker->complaint_ms) {
        log_warning("no answer from a broker at %s; still trying", endpoint_of(worker)->text);
        worker->complaint_ms = now_ms + COMPLAIN_EVERY_MS;
    }
    return try_next_broker(worker, now_ms, err);
}

static void say_hello(Worker *worker, int64_t now_ms) {
    Message message = {.type = MESSAGE_HELLO,
                       .hello = {.name = worker->config->name,
                                 .host = worker->host,
                                 .version = ARBITER_VERSION,
                                 .slots = slots_count(worker->slots),
                                 .trusts_jobs = worker->config->repertoire.trust == TRUST_JOBS,
                                 .engines = catalogue_names(worker->config->repertoire.catalogue)}};
    while (message.hello.engines[message.hello.engine_count]) message.hello.engine_count++;
    backlog_describe(worker->backlog, &message.hello, now_ms);
    send_message(worker, &message);
    worker->hello_ms = now_ms + HEARTBEAT_MS;
}

/* Returns when it should next be called. */
static int64_t send_due(Worker *worker, int64_t now_ms, int count_max) {
    if (!worker->welcomed) return worker->hello_ms;
    Message message;
    for (int i = 0; i < count_max; i++) {
        if (!backlog_next_message(worker->backlog, now_ms, &message)) {
            int64_t due_ms = backlog_due_ms(worker->backlog);
            return due_ms < worker->hello_ms ? due_ms : worker->hello_ms;
        }
        if (message.type == MESSAGE_DECLINE)
            log_event("declined games: %s", message.decline.reason);
        send_message(worker, &message);
    }
    return now_ms + TURN_MS;
}

/* With the slots locked. */
static bool take_turn(Worker *worker, int64_t now_ms, int64_t *next_ms, Error *err) {
    Delivery delivery;
    if (backlog_playing(worker->backlog) || backlog_waiting(worker->backlog))
        worker->busy_ms = now_ms;
    while (channel_receive(worker->channel, &delivery)) {
        if (!handle(worker, &delivery, now_ms, err)) return false;
        if (delivery.message.type == MESSAGE_LEASE) worker->busy_ms = now_ms;
    }
    if (!check_silence(worker, now_ms, err)) return false;
    if (now_ms >= worker->hello_ms) say_hello(worker, now_ms);
    *next_ms = send_due(worker, now_ms, MESSAGES_A_TURN);
    return true;
}

static bool work(Worker *worker, Wakeup bell, Wakeup stop, Error *err) {
    int64_t idle_limit_ms = worker->config->idle_limit_ms;
    while (!wakeup_await(stop, 0)) {
        wakeup_lower(bell);
        suspension_count();
        int64_t now_ms = time_now_ms(), next_ms = 0;
        slots_lock(worker->slots);
        bool going = take_turn(worker, now_ms, &next_ms, err);
        slots_unlock(worker->slots);
        if (!going) return false;
        if (!slots_count(worker->slots)) return error_failed(err, "cannot start a single slot");
        /* It takes a heartbeat's time to know that no work is coming. */
        int64_t idle_ms = now_ms - worker->busy_ms;
        if (idle_limit_ms >= 0 && idle_ms >= idle_limit_ms && idle_ms >= HEARTBEAT_MS) {
            log_event("leaving, with nothing to play");
            return worker->met_broker ||
                   error_failed(err, "no broker answered at %s", endpoint_of(worker)->text);
        }
        channel_await(worker->channel, bell.fd, stop.fd, next_ms - time_now_ms());
    }
    return true;
}

bool worker_run(const WorkerConfig *config, Wakeup stop, Error *err) {
    Worker worker = {.config = config, .id = rng_unpredictable(), .busy_ms = time_now_ms()};
    if (config->engine_log && !engine_log_prepare(config->engine_log, err)) return false;
    machine_host(worker.host);
    machine_raise_file_limit();
    suspension_watch();
    worker.channel = channel_open(CHANNEL_OF_WORKER, err);
    if (!worker.channel) return false;
    Wakeup bell = wakeup_open();
    worker.backlog = backlog_new(&config->repertoire);
    worker.slots = slots_new(worker.backlog, config->slots, bell, config->engine_log);

    bool worked = connect_afresh(&worker, worker.busy_ms, err) && work(&worker, bell, stop, err);

    slots_free(worker.slots);
    send_due(&worker, time_now_ms(), 4 * MESSAGES_A_TURN);
    send_message(&worker, &(Message){.type = MESSAGE_GOODBYE});
    channel_close(worker.channel);
    backlog_free(worker.backlog);
    wakeup_close(bell);
    return worked;
}
