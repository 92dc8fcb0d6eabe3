#include "kinds/kinds.h"
#include "tests/support/test.h"
#include "worker/liaison.h"

static int64_t now_ms;
static Buffer dials; /* The second of each, and the broker. */

static void send_nowhere(Uplink *uplink, const Message *message) {
    (void)uplink;
    (void)message;
}

static bool note_dial(Uplink *uplink, const Endpoint *broker, Error *err) {
    (void)uplink;
    (void)err;
    buffer_add_format(&dials, "%d%s ", (int)(now_ms / 1000), broker->text);
    return true;
}

static void pass_until(Liaison *liaison, int64_t end_ms) {
    Error err;
    while (now_ms < end_ms) assert_true(liaison_tick(liaison, now_ms, &now_ms, &err));
}

TEST(a_worker_waits_longer_each_time_round_its_brokers_until_one_answers) {
    static const Endpoint brokers[] = {{"a"}, {"b"}};
    Error err;
    Liaison liaison = {.uplink = &(Uplink){.send = send_nowhere, .connect = note_dial},
                       .backlog = backlog_new(&(Equipment){.kinds = KINDS}),
                       .brokers = brokers,
                       .broker_count = COUNT_OF(brokers)};
    assert_true(liaison_start(&liaison, now_ms, &err));
    pass_until(&liaison, 31000);
    assert_string_equal(buffer_text(&dials), "0a 2b 4a 8b 12a 18b 24a 30b ");

    dials.length = 0;
    const Delivery welcome = {.message = {.type = MESSAGE_WELCOME, .session = 1}};
    assert_true(liaison_receive(&liaison, &welcome, now_ms, &err));
    pass_until(&liaison, 42000);
    assert_string_equal(buffer_text(&dials), "37a 39b 41a ");
    backlog_free(liaison.backlog);
    buffer_free(&dials);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_worker_waits_longer_each_time_round_its_brokers_until_one_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
