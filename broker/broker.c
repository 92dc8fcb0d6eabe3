#include "broker/broker.h"

#include "base/log.h"
#include "base/machine.h"
#include "base/memory.h"
#include "base/time.h"
#include "broker/clerk.h"
#include "broker/monitor.h"

enum { TICK_MS = 100, BURST_MS = 20 };

struct Broker {
    Outlet outlet;
    Venue venue;
    Doorman *doorman; /* NULL without keys. */
    Channel *channel;
    Clerk *clerk;
    Desk *desk;
    Monitor *monitor; /* Or NULL. */
    int64_t shown_ms;
};

static SendStatus send_message(Outlet *outlet, const Route *route, const Message *message) {
    return channel_send(((Broker *)outlet)->channel, route, message);
}

static void post_memo(Outlet *outlet, const Memo *memo) {
    clerk_post(((Broker *)outlet)->clerk, memo);
}

static void hurry(Outlet *outlet) { clerk_hurry(((Broker *)outlet)->clerk); }

static int64_t read_stopwatch(Outlet *outlet) {
    (void)outlet;
    return time_now_us();
}

Broker *broker_open(const BrokerConfig *config, Error *err) {
    machine_raise_file_limit();
    Broker *broker = memory_new(1, sizeof *broker);
    *broker = (Broker){.outlet = {send_message, post_memo, hurry, read_stopwatch},
                       .venue = config->venue};
    broker->desk = desk_new(&broker->outlet, config->workforce, config->audit_rate);
    if (config->keys) broker->doorman = doorman_open(config->keys, err);
    if (broker->doorman || !config->keys)
        broker->clerk = clerk_open(config->db_url, config->venue, config->kinds, err);
    if (broker->clerk) broker->channel = channel_open_for_broker(broker->doorman, err);
    if (broker->channel) return broker;
    broker_close(broker);
    return NULL;
}

void broker_close(Broker *broker) {
    if (!broker) return;
    monitor_close(broker->monitor);
    clerk_close(broker->clerk);
    desk_send_workers_on(broker->desk);
    channel_close(broker->channel);
    doorman_close(broker->doorman);
    desk_free(broker->desk);
    free(broker);
}

bool broker_listen(Broker *broker, Endpoint *endpoint, Access access, Error *err) {
    return channel_listen(broker->channel, endpoint, access, err);
}

bool broker_open_monitor(Broker *broker, const char *address, Error *err) {
    broker->monitor = monitor_open(address, err);
    if (broker->monitor) log_event("metrics are at %s/metrics", monitor_url(broker->monitor));
    return broker->monitor != NULL;
}

bool broker_claim(Broker *broker, int64_t run_id, Error *err) {
    return clerk_claim(broker->clerk, run_id, err);
}

static void read_memos(Broker *broker) {
    Memo *memo = mailbox_collect(clerk_outbox(broker->clerk));
    while (memo) {
        Memo *next = memo->next;
        desk_read_memo(broker->desk, memo, time_now_ms());
        memo_free(memo);
        memo = next;
    }
}

/* For a limited time, so that a flood cannot keep leases and heartbeats waiting. */
static void read_messages(Broker *broker) {
    Delivery delivery;
    int64_t now_ms = time_now_ms(), until_ms = now_ms + BURST_MS;
    for (; now_ms < until_ms && channel_receive(broker->channel, &delivery); now_ms = time_now_ms())
        desk_receive(broker->desk, &delivery, now_ms);
}

static void show_figures(Broker *broker, int64_t now_ms) {
    if (!broker->monitor || now_ms - broker->shown_ms < TICK_MS) return;
    broker->shown_ms = now_ms;
    monitor_show(broker->monitor,
                 &(Figures){now_ms, desk_figures(broker->desk), clerk_figures(broker->clerk)});
}

static void enforce_revocations(Broker *broker) {
    Badge key;
    while (broker->doorman && doorman_next_revoked(broker->doorman, &key))
        desk_revoke(broker->desk, &key);
}

bool broker_serve(Broker *broker, Wakeup stop, Error *err) {
    if (!clerk_start(broker->clerk, err)) return false;
    Wakeup bell = mailbox_bell(clerk_outbox(broker->clerk));
    for (;;) {
        bool stopping = wakeup_await(stop, 0);
        read_memos(broker);
        read_messages(broker);
        enforce_revocations(broker);
        bool held = stopping || clerk_is_behind(broker->clerk);
        desk_tick(broker->desk, held ? LEASING_HELD : LEASING_OPEN, time_now_ms());
        show_figures(broker, time_now_ms());
        if (stopping || (broker->venue == VENUE_HERE && desk_is_idle(broker->desk))) return true;
        channel_await(broker->channel, bell.fd, stop.fd, TICK_MS);
    }
}
