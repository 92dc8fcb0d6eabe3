/* A real broker on a real database, with the test speaking for its workers. */
#include "tests/support/live_broker.h"
#include "tests/support/sample_job.h"
#include "tests/support/test.h"

#include <zmq.h>

enum { A = 1, B = 2 };

static int set_up(void **state) {
    (void)state;
    live_open(NULL);
    for (WorkerId id = A; id <= B; id++) live_connect(id, NULL);
    return 0;
}

TEST(a_game_is_in_the_database_by_the_time_it_is_acknowledged) {
    live_join(A, 1);
    /* While the table is locked no commit can land, so no acknowledgement may come. */
    database_execute("BEGIN; LOCK arbiter_data.games");
    live_send_game(A, 1);
    assert_int_equal(live_await(A, MESSAGE_LEASE)->lease.items.first, 2);
    Delivery delivery;
    for (int heartbeats = 0; heartbeats < 2;) {
        channel_await(live.channels[A], -1, -1, LIVE_PATIENCE_MS);
        if (!channel_receive(live.channels[A], &delivery)) continue;
        assert_int_not_equal(delivery.message.type, MESSAGE_ACK);
        heartbeats += delivery.message.type == MESSAGE_WELCOME;
    }
    database_execute("COMMIT");
    assert_true(range_set_has(&live_await(A, MESSAGE_ACK)->ack.stored, 1));
    assert_int_equal(live_games_stored(), 1);
}

TEST(a_record_that_comes_twice_is_stored_once) {
    live_join(A, 1);
    live_send_game(A, 1);
    live_await(A, MESSAGE_ACK);
    live_send_game(A, 1);
    assert_true(range_set_has(&live_await(A, MESSAGE_ACK)->ack.dropped, 1));
    assert_int_equal(live_games_stored(), 1);
}

TEST(a_record_for_the_lease_of_another_changes_nothing) {
    live_join(A, 1);
    live_join(B, 1);
    live_send_game(B, 1);
    assert_true(range_set_has(&live_await(B, MESSAGE_ACK)->ack.dropped, 1));
    assert_int_equal(live_games_stored(), 0);
}

TEST(an_illegal_record_is_refused_and_its_game_goes_to_another) {
    live_join(A, 1);
    Record record = sample_record(1);
    record.outcome = (Outcome){RESULT_WHITE, TERMINATION_CHECKMATE};
    live_send_record(A, 1, &record);
    assert_true(range_set_has(&live_await(A, MESSAGE_ACK)->ack.dropped, 1));
    assert_int_equal(live_join(B, 1).first, 1);
    assert_int_equal(live_games_stored(), 0);
    live_send_game(B, 1);
    live_await(B, MESSAGE_ACK);
    assert_int_equal(database_integer("SELECT count(*) FROM refusals WHERE worker = 'a'"), 1);
}

TEST(the_games_of_a_worker_that_hangs_up_go_to_another) {
    live_join(A, 9);
    live_join(B, 9);
    channel_close(live.channels[A]);
    live.channels[A] = NULL;
    assert_int_equal(live_await(B, MESSAGE_LEASE)->lease.items.first, 1);
}

TEST(garbage_stops_nothing_and_another_version_is_told_why) {
    void *context = zmq_ctx_new(), *socket = zmq_socket(context, ZMQ_DEALER);
    zmq_setsockopt(socket, ZMQ_RCVTIMEO, &(int){LIVE_PATIENCE_MS}, sizeof(int));
    zmq_connect(socket, live.endpoint.text);
    zmq_send(socket, "\xdd\x7f\xff\xff\xff", 5, 0);
    zmq_send(socket, "two", 3, ZMQ_SNDMORE);
    zmq_send(socket, "frames", 6, 0);
    zmq_send(socket, "\x93\x63\x04\x01", 4, 0);
    char answer[512] = "";
    assert_true(zmq_recv(socket, answer, sizeof answer - 1, 0) > 3);
    assert_contains(answer + 3, "speaks protocol version 99");
    zmq_close(socket);
    zmq_ctx_term(context);
    assert_int_equal(live_join(A, 1).first, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_game_is_in_the_database_by_the_time_it_is_acknowledged,
                                        set_up, live_close),
        cmocka_unit_test_setup_teardown(a_record_that_comes_twice_is_stored_once, set_up,
                                        live_close),
        cmocka_unit_test_setup_teardown(a_record_for_the_lease_of_another_changes_nothing, set_up,
                                        live_close),
        cmocka_unit_test_setup_teardown(an_illegal_record_is_refused_and_its_game_goes_to_another,
                                        set_up, live_close),
        cmocka_unit_test_setup_teardown(the_games_of_a_worker_that_hangs_up_go_to_another, set_up,
                                        live_close),
        cmocka_unit_test_setup_teardown(garbage_stops_nothing_and_another_version_is_told_why,
                                        set_up, live_close),
    };
    return cmocka_run_group_tests(tests, database_set_up, database_tear_down);
}
