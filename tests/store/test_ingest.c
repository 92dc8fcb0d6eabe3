#include "analytics/report.h"
#include "analytics/snapshot.h"
#include "store/ingest.h"
#include "tests/support/database.h"
#include "tests/support/sample_job.h"
#include "tests/support/test.h"

static Job *job;
static int64_t run_id;
static Error err;

static int set_up(void **state) {
    (void)state;
    database_execute(
        "TRUNCATE arbiter_data.runs, arbiter_data.games, arbiter_data.workers CASCADE");
    job = sample_job();
    run_id = sample_run(database(), VENUE_HERE);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    job_free(job);
    return 0;
}

static Claim take(Db *db) {
    Claim claim;
    assert_true(claim_take(db, run_id, VENUE_HERE, "test", &claim, &err));
    return claim;
}

static IngestStatus store_as(Claim claim, Range items, const char *worker) {
    GameRow rows[16];
    size_t count = 0;
    for (int64_t item = items.last; item >= items.first; item--)
        rows[count++] = (GameRow){.item = job->kind->plan(job, item),
                                  .outcome = {RESULT_WHITE, TERMINATION_CHECKMATE},
                                  .opening_name = "",
                                  .eco = "",
                                  .start_position = "s",
                                  .final_position = "f",
                                  .moves = "",
                                  .worker = worker};
    return ingest_games(database(), claim, job, rows, count, NULL, &err);
}

static IngestStatus store(Claim claim, Range items) { return store_as(claim, items, "w"); }

static void assert_stored(int64_t count) {
    assert_int_equal(database_integer("SELECT count(*) FROM games"), count);
    assert_int_equal(database_integer("SELECT games_stored FROM runs"), count);
    assert_int_equal(database_integer("SELECT wins + draws + losses FROM pairings"), count);
    assert_int_equal(database_integer("SELECT sum(games_played) FROM workers"), count);
}

TEST(games_that_are_sent_again_are_stored_and_counted_once) {
    Claim claim = take(database());
    assert_int_equal(store(claim, (Range){3, 6}), INGEST_STORED);
    assert_int_equal(store(claim, (Range){3, 6}), INGEST_STORED);
    assert_int_equal(store(claim, (Range){5, 8}), INGEST_STORED);
    assert_stored(6);
}

TEST(the_last_missing_game_finishes_the_run_and_none_beyond_it_is_stored) {
    Claim claim = take(database());
    assert_int_equal(store(claim, (Range){2, 12}), INGEST_STORED);
    assert_int_equal(store(claim, range_of(1)), INGEST_FINISHED);
    assert_stored(10);
    assert_int_equal(
        database_integer(
            "SELECT count(*) FROM runs WHERE state = 'finished' AND finished_at > created_at"),
        1);
}

TEST(a_live_report_reads_no_game) {
    Claim claim = take(database());
    store(claim, (Range){5, 8});
    store(claim, (Range){3, 6});
    database_execute("DELETE FROM arbiter_data.games");
    assert_true(snapshot_begin(database(), &err));
    Report *report = report_read_live(database(), run_id, job->kind, &err);
    assert_true(db_end(database(), report, &err));
    assert_non_null(report);
    assert_int_equal(report->census.endings[TERMINATION_CHECKMATE][RESULT_WHITE], 6);
    assert_int_equal(report->census.shortest_game, 3);
    assert_int_equal(report->census.longest_game, 3);
    assert_true(json_is_null(json_object_get(report->document, "digest")));
    report_free(report);
}

TEST(a_broker_cannot_write_behind_its_successor) {
    Claim old = take(database()), successor = take(database());
    assert_int_equal(store(old, (Range){1, 2}), INGEST_DISOWNED);
    assert_true(claim_give_up(database(), old, RUN_FAILED, "stale", &err));
    assert_stored(0);
    assert_int_equal(store(successor, (Range){1, 2}), INGEST_STORED);
}

TEST(a_broker_cannot_write_into_another_run_that_has_its_id_and_epoch) {
    Claim old = take(database());
    database_execute("UPDATE arbiter_data.runs SET token = token / 2");
    assert_int_equal(store(old, (Range){1, 2}), INGEST_DISOWNED);
    assert_stored(0);
}

TEST(a_failed_commit_leaves_nothing_and_can_be_tried_again) {
    Claim claim = take(database());
    database_execute(
        "ALTER TABLE arbiter_data.workers ADD CONSTRAINT no_bad CHECK (name <> 'bad')");
    assert_int_equal(store_as(claim, (Range){1, 4}, "bad"), INGEST_FAILED);
    assert_stored(0);
    assert_int_equal(store(claim, (Range){1, 4}), INGEST_STORED);
    assert_stored(4);
}

TEST(a_run_shows_as_running_only_while_its_lock_is_held) {
    const char *running = "SELECT count(*) FROM runs WHERE state = 'running'";
    Db *owner = db_open(NULL, &err);
    bool locked = false;
    assert_true(claim_lock(owner, run_id, &locked, &err) && locked);
    take(owner);
    assert_int_equal(database_integer(running), 1);
    assert_true(claim_lock(database(), run_id, &locked, &err) && !locked);
    assert_true(claim_unlock(owner, run_id, &err));
    assert_int_equal(database_integer("SELECT count(*) FROM runs WHERE state = 'paused'"), 1);
    db_close(owner);
}

TEST(the_views_name_results_and_endings_as_the_program_does) {
    store(take(database()), range_of(1));
    for (int i = 0; i < TERMINATION_COUNT; i++) {
        assert_true(db_execute(database(),
                               "UPDATE arbiter_data.games SET result = $1, termination = $2",
                               PARAMS(P_INT(i % RESULT_COUNT), P_INT(i)), &err));
        Rows *rows = db_query(database(), "SELECT result, termination FROM games", NULL, &err);
        assert_string_equal(rows_text(rows, 0, 0), RESULT_NAMES[i % RESULT_COUNT]);
        assert_string_equal(rows_text(rows, 0, 1), TERMINATION_NAMES[i]);
        rows_free(rows);
    }
}

TEST(a_brokers_session_compresses_with_lz4_where_the_server_has_it) {
    assert_true(claim_prepare_session(database(), &err));
    assert_int_equal(
        database_integer(
            "SELECT count(*) FROM pg_settings WHERE name = 'default_toast_compression' "
            "AND setting <> 'lz4' AND 'lz4' = ANY (enumvals)"),
        0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(games_that_are_sent_again_are_stored_and_counted_once,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            the_last_missing_game_finishes_the_run_and_none_beyond_it_is_stored, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_live_report_reads_no_game, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_broker_cannot_write_behind_its_successor, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            a_broker_cannot_write_into_another_run_that_has_its_id_and_epoch, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_failed_commit_leaves_nothing_and_can_be_tried_again,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_run_shows_as_running_only_while_its_lock_is_held, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_views_name_results_and_endings_as_the_program_does,
                                        set_up, tear_down),
        cmocka_unit_test(a_brokers_session_compresses_with_lz4_where_the_server_has_it),
    };
    return cmocka_run_group_tests(tests, database_set_up, database_tear_down);
}
