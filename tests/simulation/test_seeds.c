#include "base/log.h"
#include "tests/simulation/simulation.h"
#include "tests/support/test.h"

#include <inttypes.h>

#ifdef NDEBUG
enum { SEED_COUNT = 10000 };
#else
enum { SEED_COUNT = 1500 };
#endif

TEST(every_promise_is_kept_through_every_kind_of_fault) {
    Simulation *simulation = simulation_new(BUG_NONE);
    for (uint64_t seed = 1; seed <= SEED_COUNT; seed++) {
        Verdict verdict = simulation_run(simulation, seed, NULL);
        if (verdict.broken)
            fail_msg("seed %" PRIu64 " breaks \"%s\": %s\n`build/tests/simulate %" PRIu64
                     "` shows how",
                     seed, PROMISE_TEXTS[verdict.broken], verdict.detail, seed);
    }
    for (Tally tally = 0; tally < TALLY_COUNT; tally++)
        if (!simulated_cluster_tally(simulation, tally))
            fail_msg("there were no %s", TALLY_TEXTS[tally]);
    simulated_cluster_free(simulation);
}

TEST(a_seed_has_one_history_whatever_was_played_before_it_and_whether_it_is_traced) {
    enum { COUNT = 50 };
    uint64_t histories[COUNT];
    Simulation *first = simulation_new(BUG_NONE), *second = simulation_new(BUG_NONE);
    FILE *trace = fopen("/dev/null", "w");
    assert_non_null(trace);
    for (uint64_t seed = 0; seed < COUNT; seed++)
        histories[seed] = simulation_run(first, seed, NULL).history;
    for (uint64_t seed = COUNT; seed-- > 0;)
        assert_int_equal(simulation_run(second, seed, trace).history, histories[seed]);
    assert_int_not_equal(histories[0], histories[1]);
    fclose(trace);
    simulated_cluster_free(first);
    simulated_cluster_free(second);
}

/* The first seed that fails must break that promise, and break it again when it is replayed. */
static void expect_caught(Bug bug, Promise promise) {
    Simulation *simulation = simulation_new(bug);
    Verdict verdict = {0};
    uint64_t seed = 0;
    while (!verdict.broken && seed < SEED_COUNT) verdict = simulation_run(simulation, ++seed, NULL);
    assert_string_equal(PROMISE_TEXTS[verdict.broken], PROMISE_TEXTS[promise]);
    print_message("caught by seed %" PRIu64 "\n", seed);
    Verdict again = simulation_run(simulation, seed, NULL);
    assert_string_equal(again.detail, verdict.detail);
    assert_int_equal(again.history, verdict.history);
    simulated_cluster_free(simulation);
}

TEST(acknowledging_before_the_commit_is_caught) {
    expect_caught(BUG_ACK_BEFORE_COMMIT, PROMISE_COMMIT_FIRST);
}
TEST(forgetting_a_record_once_it_is_sent_is_caught) {
    expect_caught(BUG_FORGET_ONCE_SENT, PROMISE_RECORDS_KEPT);
}
TEST(inserting_again_after_a_lost_reply_is_caught) {
    expect_caught(BUG_INSERT_BLINDLY, PROMISE_STORED_ONCE);
}
TEST(a_legal_game_from_the_wrong_stream_is_caught) {
    expect_caught(BUG_WRONG_STREAM, PROMISE_AS_PLANNED);
}
TEST(handing_the_clerk_a_game_twice_is_caught) {
    expect_caught(BUG_POST_TWICE, PROMISE_HANDED_ONCE);
}
TEST(starting_a_stage_early_is_caught) { expect_caught(BUG_NO_STAGES, PROMISE_STAGES_WAIT); }
TEST(never_sending_a_record_again_is_caught) { expect_caught(BUG_NO_RESEND, PROMISE_RUNS_END); }
TEST(failing_a_run_without_naming_the_game_is_caught) {
    expect_caught(BUG_FAIL_NAMELESS, PROMISE_ONLY_POISON_FAILS);
}
TEST(keeping_dropped_records_is_caught) { expect_caught(BUG_IGNORE_DROPS, PROMISE_NOTHING_HELD); }
TEST(being_slow_to_lease_the_games_of_a_dead_worker_is_caught) {
    expect_caught(BUG_SLOW_TO_LEASE_AGAIN, PROMISE_LEASED_AGAIN);
}

int main(void) {
    log_as_service(LOG_LEVEL_ERROR, LOG_FORMAT_TEXT);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_promise_is_kept_through_every_kind_of_fault),
        cmocka_unit_test(
            a_seed_has_one_history_whatever_was_played_before_it_and_whether_it_is_traced),
        cmocka_unit_test(acknowledging_before_the_commit_is_caught),
        cmocka_unit_test(forgetting_a_record_once_it_is_sent_is_caught),
        cmocka_unit_test(inserting_again_after_a_lost_reply_is_caught),
        cmocka_unit_test(a_legal_game_from_the_wrong_stream_is_caught),
        cmocka_unit_test(handing_the_clerk_a_game_twice_is_caught),
        cmocka_unit_test(starting_a_stage_early_is_caught),
        cmocka_unit_test(never_sending_a_record_again_is_caught),
        cmocka_unit_test(failing_a_run_without_naming_the_game_is_caught),
        cmocka_unit_test(keeping_dropped_records_is_caught),
        cmocka_unit_test(being_slow_to_lease_the_games_of_a_dead_worker_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
