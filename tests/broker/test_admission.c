/* A real broker with keys, in mid-run on loopback, and peers that it should not heed. */
#include "base/memory.h"
#include "protocol/keys.h"
#include "tests/support/live_broker.h"
#include "tests/support/test.h"

#include <ftw.h>
#include <stdio.h>
#include <zmq.h>

enum { A = 1, B = 2 };

static char folder[32];
static Key keys[3];
static Error err;

/* A and B each have a key and a lease, and game 1 is stored. A is left with game 2. */
static int set_up(void **state) {
    (void)state;
    snprintf(folder, sizeof folder, "/tmp/arbiter-keys-XXXXXX");
    assert_non_null(mkdtemp(folder));
    assert_true(keys_init(folder, &err));
    live_open(folder);
    for (WorkerId id = A; id <= B; id++) {
        const char *name = id == A ? "a" : "b";
        char *path = memory_format("%s/%s.key", folder, name);
        assert_true(keys_add(folder, name, &err) && keys_read_worker(path, &keys[id], &err));
        free(path);
        live_connect(id, &keys[id]);
    }
    live_join(A, 2);
    live_send_game(A, 1);
    live_await(A, MESSAGE_ACK);
    live_join(B, 1);
    return 0;
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static int tear_down(void **state) {
    live_close(state);
    return nftw(folder, remove_one, 4, FTW_DEPTH | FTW_PHYS);
}

static void expect_nothing_changed(void) {
    assert_int_equal(live_games_stored(), 1);
    live_send_game(A, 2);
    assert_true(range_set_has(&live_await(A, MESSAGE_ACK)->ack.stored, 2));
    assert_int_equal(database_integer("SELECT count(*) FROM games WHERE worker = 'a'"), 2);
}

/* Once B's refusal of this has come, the broker has read all that B sent before. */
static void send_game_of_a_from_b(void) {
    live_send_game(B, 2);
    assert_true(range_set_has(&live_await(B, MESSAGE_ACK)->ack.dropped, 2));
}

TEST(results_for_the_lease_of_another_change_nothing) {
    send_game_of_a_from_b();
    expect_nothing_changed();
}

TEST(a_key_cannot_speak_for_a_worker_that_joined_with_another) {
    channel_send(live.channels[B], NULL, &(Message){.type = MESSAGE_GOODBYE, .worker = A});
    send_game_of_a_from_b();
    expect_nothing_changed();
}

TEST(an_unknown_key_is_refused_and_changes_nothing) {
    Key stranger = keys[B];
    assert_int_equal(zmq_curve_keypair(stranger.public_key, stranger.secret_key), 0);
    live_connect(B, &stranger);
    channel_send(live.channels[B], NULL, &(Message){.type = MESSAGE_GOODBYE, .worker = A});
    assert_contains(live_await(B, MESSAGE_REFUSAL)->refusal, "unknown");
    expect_nothing_changed();
}

TEST(a_plain_socket_is_refused_and_changes_nothing) {
    live_connect(B, NULL);
    channel_send(live.channels[B], NULL, &(Message){.type = MESSAGE_GOODBYE, .worker = A});
    assert_contains(live_await(B, MESSAGE_REFUSAL)->refusal, "no key");
    expect_nothing_changed();
}

static void expect_answer(void *socket) {
    char answer[512] = "";
    zmq_send(socket, "\x93\x63\x04\x01", 4, 0);
    assert_true(zmq_recv(socket, answer, sizeof answer - 1, 0) > 3);
    assert_contains(answer + 3, "speaks protocol version 99");
}

TEST(garbage_and_an_oversized_message_change_nothing) {
    void *context = zmq_ctx_new();
    void *socket = zmq_socket(context, ZMQ_DEALER), *monitor = zmq_socket(context, ZMQ_PAIR);
    zmq_setsockopt(socket, ZMQ_CURVE_SERVERKEY, keys[B].broker_key, KEY_TEXT_SIZE);
    zmq_setsockopt(socket, ZMQ_CURVE_PUBLICKEY, keys[B].public_key, KEY_TEXT_SIZE);
    zmq_setsockopt(socket, ZMQ_CURVE_SECRETKEY, keys[B].secret_key, KEY_TEXT_SIZE);
    zmq_setsockopt(socket, ZMQ_RCVTIMEO, &(int){LIVE_PATIENCE_MS}, sizeof(int));
    zmq_setsockopt(socket, ZMQ_LINGER, &(int){0}, sizeof(int));
    zmq_socket_monitor(socket, "inproc://hang-ups", ZMQ_EVENT_DISCONNECTED);
    zmq_connect(monitor, "inproc://hang-ups");
    zmq_connect(socket, live.endpoint.text);
    zmq_pollitem_t hang_up = {.socket = monitor, .events = ZMQ_POLLIN};
    char *zeros = memory_new(MESSAGE_SIZE_MAX + 1, 1);

    zmq_send(socket, "\xdd\x7f\xff\xff\xff", 5, 0);
    zmq_send(socket, zeros, MESSAGE_SIZE_MAX, 0);
    expect_answer(socket);
    assert_int_equal(zmq_poll(&hang_up, 1, 0), 0);
    zmq_send(socket, zeros, MESSAGE_SIZE_MAX + 1, 0);
    assert_int_equal(zmq_poll(&hang_up, 1, LIVE_PATIENCE_MS), 1);

    free(zeros);
    zmq_socket_monitor(socket, NULL, 0);
    zmq_close(monitor);
    zmq_close(socket);
    zmq_ctx_term(context);
    expect_nothing_changed();
}

TEST(a_revoked_key_loses_its_games_and_its_live_connection_counts_for_nothing) {
    assert_true(keys_revoke(folder, "a", &err));
    assert_contains(live_await(A, MESSAGE_REFUSAL)->refusal, "revoked");
    live_say_hello(A, 1);
    live_send_game(A, 2);
    for (int i = 0; i < 2; i++) assert_contains(live_await(A, MESSAGE_REFUSAL)->refusal, "revoked");
    assert_int_equal(live_games_stored(), 1);
    assert_int_equal(live_join(B, 4).first, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(results_for_the_lease_of_another_change_nothing, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_key_cannot_speak_for_a_worker_that_joined_with_another,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_unknown_key_is_refused_and_changes_nothing, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_plain_socket_is_refused_and_changes_nothing, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(garbage_and_an_oversized_message_change_nothing, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            a_revoked_key_loses_its_games_and_its_live_connection_counts_for_nothing, set_up,
            tear_down),
    };
    return cmocka_run_group_tests(tests, database_set_up, database_tear_down);
}
