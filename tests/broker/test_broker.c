/* A real broker on a real database, with the test speaking for its workers. */
#include "base/thread.h"
#include "base/time.h"
#include "broker/broker.h"
#include "kinds/kinds.h"
#include "tests/support/database.h"
#include "tests/support/sample_job.h"
#include "tests/support/test.h"

#include <zmq.h>

enum { PATIENCE_MS = 30000, A = 1, B = 2 };

static Broker *broker;
static pthread_t thread;
static Wakeup stop;
static Endpoint endpoint;
static Channel *channels[3];
static Delivery delivery;
static RunToken token;
static Error err;

static void *serve(void *unused) {
    (void)unused;
    bool served = broker_serve(broker, stop, &(Error){0});
    REQUIRE(served);
    return NULL;
}

static int set_up(void **state) {
    (void)state;
    database_execute("TRUNCATE arbiter_data.runs, arbiter_data.games CASCADE");
    int64_t run_id = sample_run(database(), VENUE_HERE);
    broker = broker_open(&(BrokerConfig){.venue = VENUE_HERE, .kinds = KINDS}, &err);
    stop = wakeup_open();
    endpoint = endpoint_private();
    assert_true(broker_listen(broker, &endpoint, ACCESS_THIS_USER, &err));
    assert_true(broker_claim(broker, run_id, &err));
    assert_true(thread_start(&thread, "broker", serve, NULL, &err));
    for (int id = A; id <= B; id++) {
        channels[id] = channel_open(CHANNEL_OF_WORKER, &err);
        assert_true(channel_connect(channels[id], &endpoint, &err));
    }
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    for (int id = A; id <= B; id++) channel_close(channels[id]);
    wakeup_raise(stop);
    pthread_join(thread, NULL);
    broker_close(broker);
    wakeup_close(stop);
    return 0;
}

static const Message *await(WorkerId id, MessageType type) {
    for (int64_t deadline_ms = time_now_ms() + PATIENCE_MS; time_now_ms() < deadline_ms;) {
        if (!channel_receive(channels[id], &delivery))
            channel_await(channels[id], stop.fd, stop.fd, 100);
        else if (delivery.message.type == type)
            return &delivery.message;
    }
    fail_msg("no message of type %d came", type);
    return &delivery.message;
}

static Range join(WorkerId id, int slots) {
    const Hello hello = {.name = id == A ? "a" : "b", .host = "h", .version = "1", .slots = slots};
    channel_send(channels[id], NULL, &(Message){MESSAGE_HELLO, id, .hello = hello});
    const Lease *lease = &await(id, MESSAGE_LEASE)->lease;
    token = lease->run;
    return lease->items;
}

static void send_record(WorkerId id, int64_t item, const Record *record) {
    Buffer packed = {0};
    message_pack_record(&packed, item, record);
    channel_send(channels[id], NULL,
                 &(Message){MESSAGE_RECORDS, id, .records = {token, 1, NULL, &packed}});
    buffer_free(&packed);
}

static void send_game(WorkerId id, int64_t item) {
    Record record = sample_record(item);
    send_record(id, item, &record);
}

static int64_t games_stored(void) { return database_integer("SELECT count(*) FROM games"); }

TEST(a_game_is_in_the_database_by_the_time_it_is_acknowledged) {
    join(A, 1);
    /* While the table is locked no commit can land, so no acknowledgement may come. */
    database_execute("BEGIN; LOCK arbiter_data.games");
    send_game(A, 1);
    assert_int_equal(await(A, MESSAGE_LEASE)->lease.items.first, 2);
    for (int heartbeats = 0; heartbeats < 2;) {
        channel_await(channels[A], stop.fd, stop.fd, PATIENCE_MS);
        assert_true(channel_receive(channels[A], &delivery));
        assert_int_not_equal(delivery.message.type, MESSAGE_ACK);
        heartbeats += delivery.message.type == MESSAGE_WELCOME;
    }
    database_execute("COMMIT");
    assert_true(range_set_has(&await(A, MESSAGE_ACK)->ack.stored, 1));
    assert_int_equal(games_stored(), 1);
}

TEST(a_record_that_comes_twice_is_stored_once) {
    join(A, 1);
    send_game(A, 1);
    await(A, MESSAGE_ACK);
    send_game(A, 1);
    assert_true(range_set_has(&await(A, MESSAGE_ACK)->ack.dropped, 1));
    assert_int_equal(games_stored(), 1);
}

TEST(a_record_for_the_lease_of_another_changes_nothing) {
    join(A, 1);
    join(B, 1);
    send_game(B, 1);
    assert_true(range_set_has(&await(B, MESSAGE_ACK)->ack.dropped, 1));
    assert_int_equal(games_stored(), 0);
}

TEST(an_illegal_record_is_refused_and_its_game_goes_to_another) {
    join(A, 1);
    Record record = sample_record(1);
    record.outcome = (Outcome){RESULT_WHITE, TERMINATION_CHECKMATE};
    send_record(A, 1, &record);
    assert_true(range_set_has(&await(A, MESSAGE_ACK)->ack.dropped, 1));
    assert_int_equal(join(B, 1).first, 1);
    assert_int_equal(games_stored(), 0);
    send_game(B, 1);
    await(B, MESSAGE_ACK);
    assert_int_equal(database_integer("SELECT count(*) FROM refusals WHERE worker = 'a'"), 1);
}

TEST(the_games_of_a_worker_that_hangs_up_go_to_another) {
    join(A, 9);
    join(B, 9);
    channel_close(channels[A]);
    channels[A] = NULL;
    assert_int_equal(await(B, MESSAGE_LEASE)->lease.items.first, 1);
}

TEST(garbage_stops_nothing_and_another_version_is_told_why) {
    void *context = zmq_ctx_new(), *socket = zmq_socket(context, ZMQ_DEALER);
    zmq_setsockopt(socket, ZMQ_RCVTIMEO, &(int){PATIENCE_MS}, sizeof(int));
    zmq_connect(socket, endpoint.text);
    zmq_send(socket, "\xdd\x7f\xff\xff\xff", 5, 0);
    zmq_send(socket, "two", 3, ZMQ_SNDMORE);
    zmq_send(socket, "frames", 6, 0);
    zmq_send(socket, "\x93\x63\x04\x01", 4, 0);
    char answer[512] = "";
    assert_true(zmq_recv(socket, answer, sizeof answer - 1, 0) > 3);
    assert_contains(answer + 3, "speaks protocol version 99");
    zmq_close(socket);
    zmq_ctx_term(context);
    assert_int_equal(join(A, 1).first, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_game_is_in_the_database_by_the_time_it_is_acknowledged,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_record_that_comes_twice_is_stored_once, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_record_for_the_lease_of_another_changes_nothing, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(an_illegal_record_is_refused_and_its_game_goes_to_another,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_games_of_a_worker_that_hangs_up_go_to_another, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(garbage_stops_nothing_and_another_version_is_told_why,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, database_set_up, database_tear_down);
}
