#include "broker/scheduler.h"
#include "kinds/kinds.h"
#include "tests/support/test.h"

enum {
    RUN = 77,
    OTHER_RUN = 78,
    WORKER_COUNT = 4,
    A = 1,
    B = 2,
    C = 3,
    LONG_US = 60 * 1000 * 1000
};

/* A worker as the tests imagine it: it holds what it was leased until that is acknowledged. */
typedef struct {
    int slots; /* 0 while it is away. */
    bool stuck;
    uint64_t progress;
    RangeSet held;
    RangeSet stored;
    RangeSet dropped;
    RunToken last_run;
} Imagined;

static Job *job;
static Scheduler *scheduler;
static Imagined workers[WORKER_COUNT];
static int64_t now_ms, failed_item;
static int silences, stalls;
static Leasing leasing;

static int set_up(void **state) {
    (void)state;
    /* Each round is two games of 0 against 1, two of 0 against 2 and two of 1 against 2. */
    const char *text = "{\"name\": \"n\", \"seed\": 1, \"games\": 12, \"players\": [\"easy\", "
                       "\"easy\", \"easy\"]}";
    job = job_from_json(text, strlen(text), KINDS, &(Error){0});
    scheduler = scheduler_new(0);
    now_ms = 1000000;
    failed_item = silences = stalls = 0;
    leasing = LEASING_OPEN;
    return 0;
}

static void vanish(WorkerId id) {
    range_set_free(&workers[id].held);
    range_set_free(&workers[id].stored);
    range_set_free(&workers[id].dropped);
    workers[id] = (Imagined){0};
}

static int tear_down(void **state) {
    (void)state;
    for (WorkerId id = 0; id < WORKER_COUNT; id++) vanish(id);
    scheduler_free(scheduler);
    job_free(job);
    return 0;
}

static void add_run(RunTerms terms, Range stored) {
    RangeSet set = {0};
    terms.job = job;
    range_set_add(&set, stored);
    scheduler_put_run(scheduler, &terms, &set);
    scheduler_set_horizon(scheduler, terms.run, terms.item_count);
    range_set_free(&set);
}

static void add_items(int64_t count) {
    add_run((RunTerms){.run = RUN, .item_count = count}, (Range){1, 0});
}

static void tick(void) {
    scheduler_tick(scheduler, leasing, now_ms);
    for (const Action *action = NULL; (action = scheduler_next_action(scheduler));) {
        Imagined *worker = &workers[action->worker];
        silences += action->type == ACTION_SILENT;
        stalls += action->type == ACTION_STALLED;
        if (action->type == ACTION_FAIL) failed_item = action->items.first;
        if (action->type == ACTION_LEASE) {
            range_set_add(&worker->held, action->items);
            worker->last_run = action->run;
        }
        range_set_add_all(&worker->stored, &action->stored);
        range_set_add_all(&worker->dropped, &action->dropped);
        range_set_remove_all(&worker->held, &action->stored);
        range_set_remove_all(&worker->held, &action->dropped);
    }
}

static void hello(WorkerId id) {
    Imagined *worker = &workers[id];
    const Holding holding = {RUN, worker->progress += !worker->stuck, worker->held};
    scheduler_hello(scheduler, id,
                    &(Hello){.slots = worker->slots, .holdings = &holding, .holding_count = 1},
                    now_ms);
}

static void join(WorkerId id, int slots) {
    workers[id].slots = slots;
    hello(id);
    tick();
}

static void pass(int64_t duration_ms) {
    for (int64_t end_ms = now_ms + duration_ms; now_ms < end_ms;) {
        now_ms += HEARTBEAT_MS;
        for (WorkerId id = 0; id < WORKER_COUNT; id++)
            if (workers[id].slots) hello(id);
        tick();
    }
}

static void report(WorkerId id, int64_t item, int64_t duration_us) {
    assert_int_equal(scheduler_offer(scheduler, id, RUN, item), OFFER_WANTED);
    scheduler_accept(scheduler, id, RUN, item, duration_us, now_ms);
}

static void commit(Range items) {
    RangeSet set = {0};
    range_set_add(&set, items);
    scheduler_stored(scheduler, RUN, &set);
    range_set_free(&set);
    tick();
}

/* Plays and commits the worker's lowest item. */
static void play(WorkerId id, int64_t duration_us) {
    int64_t item = workers[id].held.ranges[0].first;
    report(id, item, duration_us);
    commit(range_of(item));
}

static void leave(WorkerId id, Departure departure) {
    scheduler_depart(scheduler, id, departure);
    tick();
    vanish(id);
}

static void assert_holds(WorkerId id, int64_t first, int64_t last) {
    assert_int_equal(workers[id].held.range_count, 1);
    assert_int_equal(workers[id].held.ranges[0].first, first);
    assert_int_equal(workers[id].held.ranges[0].last, last);
}

TEST(long_games_are_leased_one_to_a_slot) {
    add_items(100);
    join(A, 4);
    join(B, 2);
    assert_holds(A, 1, 4);
    assert_holds(B, 5, 6);
    play(B, LONG_US);
    assert_holds(B, 6, 7);
}

TEST(quick_games_are_leased_a_second_or_so_ahead_and_fewer_near_the_end) {
    add_items(5000);
    join(A, 1);
    join(B, 1);
    for (int i = 0; i < 1000; i++) play(A, 10000);
    assert_in_range(workers[A].held.size, 75, 150);
    while (workers[A].stored.size < 4980) play(A, 10000);
    assert_in_range(workers[A].held.size, 1, 10);
}

TEST(a_record_is_acknowledged_only_once_it_is_committed) {
    add_items(2);
    join(A, 2);
    report(A, 1, LONG_US);
    assert_int_equal(scheduler_offer(scheduler, A, RUN, 1), OFFER_UNWANTED);
    pass(60000);
    assert_holds(A, 1, 2);
    commit(range_of(1));
    assert_holds(A, 2, 2);
    assert_true(range_set_has(&workers[A].stored, 1));
}

TEST(a_record_of_an_item_leased_to_another_is_dropped) {
    add_items(2);
    join(A, 1);
    join(B, 1);
    assert_int_equal(scheduler_offer(scheduler, B, RUN, 1), OFFER_UNWANTED);
    assert_int_equal(scheduler_offer(scheduler, B, RUN, 3), OFFER_UNWANTED);
    assert_int_equal(scheduler_offer(scheduler, C, RUN, 1), OFFER_UNWANTED);
    tick();
    assert_int_equal(workers[B].dropped.size, 2);
    report(A, 1, LONG_US);
}

TEST(a_silent_worker_loses_its_items_at_the_deadline) {
    add_items(2);
    join(A, 2);
    join(B, 2);
    workers[A].slots = 0;
    pass(SILENCE_MS - HEARTBEAT_MS);
    assert_int_equal(workers[B].held.size, 0);
    pass(HEARTBEAT_MS);
    assert_holds(B, 1, 2);
    join(A, 2);
    assert_int_equal(workers[A].dropped.size, 2);
}

TEST(a_broker_that_was_stopped_does_not_blame_its_workers) {
    add_items(2);
    join(A, 2);
    now_ms += 10 * (int64_t)SCHEDULER_STALL_MS;
    tick();
    assert_int_equal(silences + stalls, 0);
}

TEST(a_worker_that_talks_but_plays_nothing_loses_its_items) {
    add_items(2);
    join(A, 2);
    join(B, 2);
    pass(10 * (int64_t)SCHEDULER_STALL_MS);
    assert_holds(A, 1, 2);
    workers[A].stuck = true;
    pass(SCHEDULER_STALL_MS);
    assert_holds(B, 1, 2);
    assert_int_equal(workers[A].held.size, 0);
}

TEST(a_lease_that_never_arrived_is_sent_again) {
    add_items(2);
    join(A, 2);
    range_set_free(&workers[A].held);
    pass(HEARTBEAT_MS);
    assert_int_equal(workers[A].held.size, 0);
    pass(2 * (int64_t)SCHEDULER_TRANSIT_MS);
    assert_holds(A, 1, 2);
}

TEST(a_new_broker_plays_what_is_missing_and_leaves_workers_their_games) {
    add_run((RunTerms){.run = RUN, .item_count = 8, .opens_ms = now_ms + 1000}, (Range){1, 4});
    range_set_add(&workers[B].held, (Range){4, 6});
    join(A, 8);
    join(B, 2);
    pass(1000);
    assert_holds(A, 7, 8);
    assert_holds(B, 5, 6);
}

TEST(a_game_that_keeps_crashing_workers_is_singled_out) {
    add_items(20);
    int crashes = 0;
    while (!failed_item && crashes < 50) {
        join(A, 4);
        pass(SCHEDULER_SETTLE_MS);
        while (workers[A].held.size && !range_set_has(&workers[A].held, 7)) play(A, LONG_US);
        if (crashes >= SCHEDULER_CRASHES_TO_SUSPECT) assert_holds(A, 7, 7);
        leave(A, DEPARTURE_CRASH);
        crashes++;
    }
    assert_int_equal(failed_item, 7);
    assert_int_equal(crashes, SCHEDULER_CRASHES_TO_FAIL);
}

TEST(silence_and_goodbyes_never_fail_a_run) {
    add_items(1);
    for (int i = 0; i < 20; i++) {
        join(A, 1);
        assert_holds(A, 1, 1);
        if (i % 2) leave(A, DEPARTURE_GOODBYE);
        vanish(A);
        pass(SILENCE_MS);
    }
    assert_int_equal(failed_item, 0);
}

TEST(a_stage_waits_for_the_one_before) {
    add_items(4);
    scheduler_set_horizon(scheduler, RUN, 2);
    join(A, 4);
    report(A, 1, LONG_US);
    assert_false(scheduler_awaits_commit(scheduler, RUN));
    report(A, 2, LONG_US);
    assert_true(scheduler_awaits_commit(scheduler, RUN));
    commit((Range){1, 2});
    assert_int_equal(workers[A].held.size, 0);
    assert_int_equal(scheduler_first_missing(scheduler, RUN), 3);
    scheduler_set_horizon(scheduler, RUN, 4);
    tick();
    assert_holds(A, 3, 4);
}

TEST(nothing_is_leased_while_the_database_is_behind) {
    add_items(2);
    leasing = LEASING_HELD;
    join(A, 2);
    assert_int_equal(workers[A].held.size, 0);
    leasing = LEASING_OPEN;
    tick();
    assert_holds(A, 1, 2);
}

TEST(the_higher_priority_goes_first) {
    add_items(5);
    add_run((RunTerms){.run = OTHER_RUN, .priority = 1, .item_count = 1}, (Range){1, 0});
    join(A, 1);
    assert_true(scheduler_is_outranked(scheduler, RUN));
    join(B, 1);
    assert_false(scheduler_is_outranked(scheduler, RUN));
    assert_int_equal(workers[A].last_run, OTHER_RUN);
    assert_int_equal(workers[B].last_run, RUN);
}

TEST(a_worker_that_declines_a_run_gets_no_more_of_it) {
    add_items(5);
    join(A, 1);
    scheduler_decline(scheduler, A, RUN, EVERY_PLAYER);
    pass(5000);
    assert_int_equal(workers[A].held.size, 0);
    assert_int_equal(scheduler_stranded_item(scheduler, RUN), 1);
    join(B, 1);
    assert_holds(B, 1, 1);
}

TEST(a_game_goes_only_to_a_worker_that_has_both_its_players) {
    add_items(12);
    join(A, 4);
    scheduler_decline(scheduler, A, RUN, 2);
    tick();
    assert_int_equal(workers[A].held.size, 4);
    assert_true(range_set_has(&workers[A].held, 2) && range_set_has(&workers[A].held, 7) &&
                range_set_has(&workers[A].held, 8));
    assert_int_equal(scheduler_stranded_item(scheduler, RUN), 3);
    assert_false(scheduler_has_worker_for(scheduler, RUN, 2));
    assert_true(scheduler_has_worker_for(scheduler, RUN, 0));
    join(B, 4);
    assert_holds(B, 3, 6);
    assert_int_equal(scheduler_stranded_item(scheduler, RUN), 0);
}

TEST(a_pair_stays_on_one_worker_until_that_would_leave_others_idle) {
    add_run((RunTerms){.run = RUN, .item_count = 6, .keeps_pairs = true}, (Range){1, 0});
    join(A, 1);
    assert_holds(A, 1, 2);
    join(B, 1);
    assert_holds(B, 3, 3);
}

static void add_repeatable(int64_t count) {
    add_run((RunTerms){.run = RUN, .item_count = count, .repeatable = true}, (Range){1, 0});
}

TEST(an_idle_worker_races_a_slow_one_and_the_first_record_counts) {
    add_repeatable(3);
    join(A, 1);
    join(B, 1);
    play(B, 1000000);
    play(B, 1000000);
    pass(2000);
    assert_int_equal(workers[B].held.size, 0);
    pass(1500);
    assert_holds(B, 1, 1);
    play(B, 1000000);
    assert_int_equal(scheduler_first_missing(scheduler, RUN), 4);
    assert_int_equal(scheduler_offer(scheduler, A, RUN, 1), OFFER_UNWANTED);
    pass(HEARTBEAT_MS);
    assert_int_equal(workers[A].held.size, 0);
}

TEST(a_game_that_might_come_out_otherwise_is_never_raced) {
    add_items(2);
    join(A, 1);
    join(B, 1);
    play(B, 1000);
    pass(20000);
    assert_int_equal(workers[B].held.size, 0);
}

TEST(a_sample_of_each_workers_games_is_played_again_by_another) {
    scheduler_free(scheduler);
    scheduler = scheduler_new(0.1);
    add_repeatable(1000);
    join(A, 1);
    join(B, 1);
    int audits = 0;
    for (int i = 0; i < 50; i++) {
        int64_t item = workers[A].held.ranges[0].first;
        play(A, LONG_US);
        if (!range_set_has(&workers[B].held, item)) continue;
        assert_int_equal(scheduler_offer(scheduler, B, RUN, item), OFFER_AUDIT);
        assert_int_equal(scheduler_offer(scheduler, B, RUN, item), OFFER_UNWANTED);
        tick();
        audits++;
    }
    assert_in_range(audits, 5, 6);
    assert_holds(B, 2, 2);
}

/* One slot serves two runs, whose games take 30 s and 1.6 s. Returns the first one's share of its
 * time. */
static double share_of_time(int items) {
    int64_t time_us[2] = {0};
    for (int i = 0; i < items; i++) {
        RunToken run = workers[A].last_run;
        int64_t item = workers[A].held.ranges[0].first,
                duration_us = run == RUN ? 30000000 : 1600000;
        range_set_remove(&workers[A].held, range_of(item));
        scheduler_accept(scheduler, A, run, item, duration_us, now_ms);
        time_us[run != RUN] += duration_us;
        tick();
    }
    return (double)time_us[0] / (double)(time_us[0] + time_us[1]);
}

TEST(runs_of_equal_priority_get_equal_time_however_late_one_comes) {
    add_items(10000);
    join(A, 1);
    assert_true(share_of_time(100) == 1);
    add_run((RunTerms){.run = OTHER_RUN, .item_count = 10000}, (Range){1, 0});
    assert_float_equal(share_of_time(400), 0.5, 0.05);
}

TEST(an_extended_run_goes_on_and_an_ended_one_is_dropped) {
    add_items(1);
    join(A, 3);
    add_items(3);
    tick();
    assert_holds(A, 1, 3);
    scheduler_remove_run(scheduler, RUN);
    tick();
    assert_int_equal(workers[A].dropped.size, 3);
}

TEST(a_worker_that_is_stuck_in_a_copy_is_told_to_drop_it) {
    add_repeatable(2);
    join(A, 1);
    join(B, 1);
    play(B, 1000000);
    workers[B].stuck = true;
    pass(3000);
    assert_holds(B, 1, 1);
    pass(SCHEDULER_STALL_MS - HEARTBEAT_MS);
    assert_int_equal(stalls, 0);
    pass(HEARTBEAT_MS);
    assert_int_equal(stalls, 1);
    assert_int_equal(workers[B].held.size, 0);
    assert_holds(A, 1, 1);
}

TEST(a_run_that_ends_and_comes_straight_back_leaves_workers_their_games) {
    add_items(2);
    join(A, 2);
    scheduler_remove_run(scheduler, RUN);
    add_items(2);
    hello(A);
    report(A, 1, LONG_US);
    tick();
    assert_int_equal(workers[A].dropped.size, 0);
    assert_holds(A, 1, 2);
}

TEST(a_connection_that_keeps_breaking_never_fails_a_run) {
    add_items(1);
    join(A, 1);
    for (int i = 0; i < 2 * SCHEDULER_CRASHES_TO_FAIL; i++) {
        scheduler_depart(scheduler, A, DEPARTURE_CRASH);
        pass(HEARTBEAT_MS);
    }
    assert_int_equal(failed_item, 0);
    assert_int_equal(workers[A].dropped.size, 0);
    report(A, 1, LONG_US);
}

TEST(many_quick_slots_are_leased_no_more_than_a_broker_can_take_back_in) {
    add_items(100 * 1000 * 1000);
    join(A, 500);
    join(B, 500);
    for (int i = 0; i < 100 * 1000; i++) play(A, 1);
    assert_in_range(workers[A].held.size, 60 * 1000, 70 * 1000);
}

TEST(workers_that_hang_up_as_soon_as_they_have_joined_never_fail_a_run) {
    add_items(1);
    for (int i = 0; i < 2 * SCHEDULER_CRASHES_TO_FAIL; i++) {
        join(A, 1);
        pass(HEARTBEAT_MS);
        leave(A, DEPARTURE_CRASH);
    }
    assert_int_equal(failed_item, 0);
    join(A, 1);
    pass(SCHEDULER_SETTLE_MS);
    assert_holds(A, 1, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(long_games_are_leased_one_to_a_slot, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            quick_games_are_leased_a_second_or_so_ahead_and_fewer_near_the_end, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_record_is_acknowledged_only_once_it_is_committed, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_record_of_an_item_leased_to_another_is_dropped, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_silent_worker_loses_its_items_at_the_deadline, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_broker_that_was_stopped_does_not_blame_its_workers,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_worker_that_talks_but_plays_nothing_loses_its_items,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_lease_that_never_arrived_is_sent_again, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            a_new_broker_plays_what_is_missing_and_leaves_workers_their_games, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_game_that_keeps_crashing_workers_is_singled_out, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(silence_and_goodbyes_never_fail_a_run, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_stage_waits_for_the_one_before, set_up, tear_down),
        cmocka_unit_test_setup_teardown(nothing_is_leased_while_the_database_is_behind, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_higher_priority_goes_first, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_worker_that_declines_a_run_gets_no_more_of_it, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_game_goes_only_to_a_worker_that_has_both_its_players,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_pair_stays_on_one_worker_until_that_would_leave_others_idle, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_idle_worker_races_a_slow_one_and_the_first_record_counts,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_game_that_might_come_out_otherwise_is_never_raced, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_sample_of_each_workers_games_is_played_again_by_another,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            runs_of_equal_priority_get_equal_time_however_late_one_comes, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_extended_run_goes_on_and_an_ended_one_is_dropped, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_worker_that_is_stuck_in_a_copy_is_told_to_drop_it, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            a_run_that_ends_and_comes_straight_back_leaves_workers_their_games, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_connection_that_keeps_breaking_never_fails_a_run, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            many_quick_slots_are_leased_no_more_than_a_broker_can_take_back_in, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            workers_that_hang_up_as_soon_as_they_have_joined_never_fail_a_run, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
