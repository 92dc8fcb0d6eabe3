#include "tests/support/live_broker.h"

#include "base/thread.h"
#include "base/time.h"
#include "broker/broker.h"
#include "kinds/kinds.h"
#include "tests/support/sample_job.h"
#include "tests/support/test.h"

LiveBroker live;

static Broker *broker;
static pthread_t thread;
static Wakeup stop;
static Delivery delivery;
static Error err;

static void *serve(void *unused) {
    (void)unused;
    bool served = broker_serve(broker, stop, &(Error){0});
    REQUIRE(served);
    return NULL;
}

void live_open(const char *keys) {
    database_execute("TRUNCATE arbiter_data.runs, arbiter_data.games CASCADE");
    int64_t run_id = sample_run(database(), VENUE_HERE);
    broker = broker_open(&(BrokerConfig){.venue = VENUE_HERE, .kinds = KINDS, .keys = keys}, &err);
    stop = wakeup_open();
    live = (LiveBroker){.endpoint = {"tcp://127.0.0.1:0"}};
    assert_true(broker_listen(broker, &live.endpoint, ACCESS_ANYONE, &err));
    assert_true(broker_claim(broker, run_id, &err));
    assert_true(thread_start(&thread, "broker", serve, NULL, &err));
}

int live_close(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(live.channels); i++) channel_close(live.channels[i]);
    wakeup_raise(stop);
    pthread_join(thread, NULL);
    broker_close(broker);
    wakeup_close(stop);
    return 0;
}

void live_connect(WorkerId id, const Key *key) {
    channel_close(live.channels[id]);
    live.channels[id] = channel_open_for_worker(key, &err);
    assert_true(channel_connect(live.channels[id], &live.endpoint, &err));
}

const Message *live_await(WorkerId id, MessageType type) {
    for (int64_t deadline_ms = time_now_ms() + LIVE_PATIENCE_MS; time_now_ms() < deadline_ms;) {
        if (!channel_receive(live.channels[id], &delivery))
            channel_await(live.channels[id], -1, -1, 100);
        else if (delivery.message.type == type)
            return &delivery.message;
    }
    fail_msg("no message of type %d came", type);
    return &delivery.message;
}

void live_say_hello(WorkerId id, int slots) {
    const Hello hello = {.name = id == 1 ? "a" : "b", .host = "h", .version = "1", .slots = slots};
    channel_send(live.channels[id], NULL, &(Message){MESSAGE_HELLO, id, .hello = hello});
}

Range live_join(WorkerId id, int slots) {
    live_say_hello(id, slots);
    const Lease *lease = &live_await(id, MESSAGE_LEASE)->lease;
    live.token = lease->run;
    return lease->items;
}

void live_send_record(WorkerId id, int64_t item, const Record *record) {
    Buffer packed = {0};
    message_pack_record(&packed, item, record);
    channel_send(live.channels[id], NULL,
                 &(Message){MESSAGE_RECORDS, id, .records = {live.token, 1, NULL, &packed}});
    buffer_free(&packed);
}

void live_send_game(WorkerId id, int64_t item) {
    Record record = sample_record(item);
    live_send_record(id, item, &record);
}

int64_t live_games_stored(void) { return database_integer("SELECT count(*) FROM games"); }
