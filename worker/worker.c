#include "worker/worker.h"

#include "base/log.h"
#include "base/machine.h"
#include "base/suspension.h"
#include "base/time.h"
#include "worker/engine_log.h"
#include "worker/gauge.h"

typedef struct {
    Uplink uplink;
    const WorkerConfig *config;
    char host[MACHINE_NAME_SIZE];
    Channel *channel;
    Backlog *backlog;
    Slots *slots;
    Courier *courier;
    Liaison liaison;
    Gauge *gauge;
    int64_t busy_ms;
} Worker;

static void send_message(Uplink *uplink, const Message *message) {
    channel_send(((Worker *)uplink)->channel, NULL, message);
}

static bool connect_to(Uplink *uplink, const Endpoint *broker, Error *err) {
    return channel_connect(((Worker *)uplink)->channel, broker, err);
}

static void look_at_games(Uplink *uplink, int glimpses_wanted, Hello *hello) {
    Worker *worker = (Worker *)uplink;
    if (!gauge_is_in_trial(worker->gauge)) slots_look(worker->slots, glimpses_wanted, hello);
}

static Hello describe(Worker *worker) {
    const WorkerConfig *config = worker->config;
    Hello hello = {.name = config->name,
                   .host = machine_host(worker->host),
                   .version = ARBITER_VERSION,
                   .trusts_jobs = config->equipment.trust == TRUST_JOBS,
                   .engines = catalogue_names(config->equipment.catalogue)};
    while (hello.engines[hello.engine_count]) hello.engine_count++;
    return hello;
}

/* With the slots locked. */
static bool take_turn(Worker *worker, int64_t now_ms, int64_t *next_ms, Error *err) {
    Delivery delivery;
    while (channel_receive(worker->channel, &delivery)) {
        if (delivery.status == UNPACKED && delivery.message.type == MESSAGE_PAGE)
            courier_deliver(worker->courier, &delivery.message.page);
        if (delivery.status == UNPACKED) gauge_receive(worker->gauge, &delivery.message);
        if (!liaison_receive(&worker->liaison, &delivery, now_ms, err)) return false;
    }
    Message request;
    if (courier_next_request(worker->courier, now_ms, &request))
        liaison_send(&worker->liaison, &request);
    bool in_trial = gauge_is_in_trial(worker->gauge);
    if (in_trial || backlog_playing(worker->backlog) || backlog_waiting(worker->backlog))
        worker->busy_ms = now_ms;
    if (!in_trial) worker->liaison.hello.slots = slots_count(worker->slots);
    return liaison_tick(&worker->liaison, now_ms, next_ms, err);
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
        /* It takes a heartbeat or two to know that no work is coming. */
        int64_t idle_ms = now_ms - worker->busy_ms;
        if (idle_limit_ms >= 0 && idle_ms >= idle_limit_ms &&
            idle_ms >= 2 * (int64_t)HEARTBEAT_MS) {
            log_event("leaving, with nothing to play");
            return worker->liaison.met_broker ||
                   error_failed(err, "no broker answered at %s",
                                liaison_broker(&worker->liaison)->text);
        }
        int64_t gauge_ms = gauge_tick(worker->gauge);
        if (gauge_ms < next_ms) next_ms = gauge_ms;
        channel_await(worker->channel, bell.fd, stop.fd, next_ms - time_now_ms());
    }
    return true;
}

bool worker_run(const WorkerConfig *config, Wakeup stop, Error *err) {
    if (config->engine_log && !engine_log_prepare(config->engine_log, err)) return false;
    machine_raise_file_limit();
    suspension_watch();
    Worker worker = {.uplink = {send_message, connect_to, look_at_games},
                     .config = config,
                     .channel = channel_open_for_worker(config->key, err),
                     .busy_ms = time_now_ms()};
    if (!worker.channel) return false;
    Wakeup bell = wakeup_open();
    worker.backlog = backlog_new(&config->equipment);
    worker.courier = courier_new(bell);
    Cache *cache = cache_new(config->equipment.cache, config->cache_limit_bytes, worker.courier);
    worker.slots = slots_new(worker.backlog, config->slots, bell, config->engine_log, cache);
    worker.liaison = (Liaison){.uplink = &worker.uplink,
                               .backlog = worker.backlog,
                               .id = rng_unpredictable(),
                               .hello = describe(&worker),
                               .brokers = config->brokers,
                               .broker_count = config->broker_count};
    worker.gauge = gauge_new(worker.slots, &worker.liaison);

    bool worked =
        liaison_start(&worker.liaison, worker.busy_ms, err) && work(&worker, bell, stop, err);

    gauge_free(worker.gauge);
    slots_free(worker.slots);
    liaison_leave(&worker.liaison, time_now_ms());
    channel_close(worker.channel);
    cache_free(cache);
    courier_free(worker.courier);
    backlog_free(worker.backlog);
    wakeup_close(bell);
    return worked;
}
