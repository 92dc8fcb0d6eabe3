#include "kinds/kinds.h"
#include "tests/support/sample_job.h"
#include "tests/support/test.h"
#include "worker/backlog.h"
#include "worker/outbox.h"

enum { RUN = 5, NOW_MS = 100000 };

static Backlog *backlog;
static Task task;
static Buffer packed;
static Lease lease;
static Message message;

static int set_up(void **state) {
    (void)state;
    backlog = backlog_new(&(Equipment){.kinds = KINDS});
    lease = (Lease){.run = RUN,
                    .job = SAMPLE_JOB,
                    .plan_version = KINDS[0]->plan_version,
                    .bots_version = RULES[0]->bots_version,
                    .items = {1, 4}};
    buffer_add_text(&packed, "record");
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    if (task.run) backlog_abandon(backlog, &task);
    backlog_free(backlog);
    buffer_free(&task.text);
    buffer_free(&packed);
    return 0;
}

static int64_t play_next(void) {
    if (!backlog_take(backlog, &task)) return 0;
    backlog_finish(backlog, &task, &(Record){0}, &packed, NOW_MS);
    return task.item.number;
}

static void acknowledge(Range items) {
    Ack ack = {.run = RUN};
    range_set_add(&ack.dropped, items);
    backlog_ack(backlog, &ack);
    range_set_free(&ack.dropped);
}

static int64_t held(void) {
    Hello hello;
    backlog_describe(backlog, &hello, NOW_MS);
    return hello.holding_count ? hello.holdings[0].items.size : 0;
}

TEST(each_item_gets_its_own_opening) {
    lease.openings = (const LeasedOpening[]){{1, "p", "e4"}, {4, "q", "d4 d5"}};
    lease.opening_count = 2;
    backlog_lease(backlog, &lease, NOW_MS);
    play_next();
    assert_string_equal(task.opening.moves, "e4");
    play_next();
    assert_string_equal(task.opening.position, "q");
    assert_string_equal(task.opening.moves, "d4 d5");
}

TEST(a_lease_that_comes_twice_is_played_once) {
    backlog_lease(backlog, &lease, NOW_MS);
    assert_int_equal(play_next(), 1);
    backlog_lease(backlog, &lease, NOW_MS);
    for (int item = 2; item <= 4; item++) assert_int_equal(play_next(), item);
    assert_int_equal(play_next(), 0);
}

TEST(records_travel_together_and_again_until_they_are_acknowledged) {
    backlog_lease(backlog, &lease, NOW_MS);
    play_next();
    play_next();
    assert_false(backlog_next_message(backlog, NOW_MS, &message));
    int64_t sent_ms = NOW_MS + OUTBOX_GATHER_MS;
    assert_true(backlog_next_message(backlog, sent_ms, &message));
    assert_int_equal(message.records.count, 2);
    assert_false(backlog_next_message(backlog, sent_ms + OUTBOX_RESEND_MS - 1, &message));
    assert_true(backlog_next_message(backlog, sent_ms + OUTBOX_RESEND_MS, &message));
    assert_int_equal(held(), 4);
    acknowledge((Range){1, 2});
    assert_int_equal(held(), 2);
    assert_int_equal(backlog_due_ms(backlog), INT64_MAX);
}

TEST(the_last_record_leaves_at_once_and_goes_again_to_a_new_broker) {
    backlog_lease(backlog, &lease, NOW_MS);
    while (play_next()) {
    }
    assert_true(backlog_next_message(backlog, NOW_MS, &message));
    backlog_resend(backlog);
    assert_true(backlog_next_message(backlog, NOW_MS, &message));
    assert_int_equal(message.records.count, 4);
}

TEST(a_dropped_game_is_stopped_and_can_be_leased_again) {
    backlog_lease(backlog, &lease, NOW_MS);
    assert_true(backlog_take(backlog, &task));
    acknowledge((Range){1, 4});
    assert_true(task.pulse.stop);
    lease.items = range_of(1);
    backlog_lease(backlog, &lease, NOW_MS);
    backlog_finish(backlog, &task, &(Record){0}, &packed, NOW_MS);
    assert_int_equal(backlog_due_ms(backlog), INT64_MAX);
    assert_int_equal(play_next(), 1);
}

TEST(a_full_store_stops_play_until_there_is_room) {
    memset(buffer_reserve(&packed, BACKLOG_RECORDS_SIZE_MAX / 2), 0, BACKLOG_RECORDS_SIZE_MAX / 2);
    packed.length += BACKLOG_RECORDS_SIZE_MAX / 2;
    backlog_lease(backlog, &lease, NOW_MS);
    play_next();
    play_next();
    assert_int_equal(play_next(), 0);
    acknowledge(range_of(1));
    assert_int_equal(play_next(), 3);
}

TEST(progress_stands_still_only_while_a_game_does) {
    Hello hello;
    backlog_lease(backlog, &lease, NOW_MS);
    assert_true(backlog_take(backlog, &task));
    backlog_describe(backlog, &hello, NOW_MS);
    uint64_t before = hello.holdings[0].progress;
    backlog_describe(backlog, &hello, NOW_MS + 500);
    assert_int_equal(hello.holdings[0].progress, before);
    pulse_beat(&task.pulse);
    backlog_describe(backlog, &hello, NOW_MS + 1000);
    assert_int_not_equal(hello.holdings[0].progress, before);
}

TEST(a_run_of_other_bots_is_declined_by_name) {
    lease.bots_version++;
    backlog_lease(backlog, &lease, NOW_MS);
    assert_int_equal(play_next(), 0);
    assert_true(backlog_next_message(backlog, NOW_MS, &message));
    assert_int_equal(message.type, MESSAGE_DECLINE);
    assert_contains(message.decline.reason, "of the bots");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(each_item_gets_its_own_opening, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_lease_that_comes_twice_is_played_once, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            records_travel_together_and_again_until_they_are_acknowledged, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            the_last_record_leaves_at_once_and_goes_again_to_a_new_broker, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_dropped_game_is_stopped_and_can_be_leased_again, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_full_store_stops_play_until_there_is_room, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(progress_stands_still_only_while_a_game_does, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_run_of_other_bots_is_declined_by_name, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
