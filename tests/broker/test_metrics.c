#include "base/memory.h"
#include "broker/desk.h"
#include "broker/inventory.h"
#include "broker/metrics.h"
#include "kinds/kinds.h"
#include "tests/support/sample_job.h"
#include "tests/support/test.h"

enum { NOW_MS = 1000000, RUN = 7, WORKER = 1, GAMES = 2 };

static void expect_unwell(const Figures *figures, int64_t now_ms, const char *cause) {
    Error err = {0};
    assert_false(metrics_check_health(figures, now_ms, &err));
    assert_string_equal(err.text, cause);
    assert_false(metrics_check_readiness(figures, now_ms, &err));
}

TEST(five_seconds_of_silence_from_the_loop_or_the_database_is_ill_health) {
    expect_unwell(&(Figures){0}, NOW_MS, "the broker is starting");
    Figures figures = {
        .taken_ms = NOW_MS, .desk.serving = true, .clerk.answered_ms = NOW_MS - 4999};
    assert_true(metrics_check_readiness(&figures, NOW_MS + 4999, &(Error){0}));
    expect_unwell(&figures, NOW_MS + 5000, "the broker has not attended to its workers for 5 s");
    figures.clerk.answered_ms--;
    expect_unwell(&figures, NOW_MS, "the database has not answered for 5 s");
}

TEST(a_commit_counts_in_every_bucket_that_it_fits) {
    Figures figures = {0};
    const int64_t durations_us[] = {1000, 1001, 40000, 11000000};
    for (size_t i = 0; i < COUNT_OF(durations_us); i++)
        commit_times_add(&figures.clerk.commits, durations_us[i]);
    Buffer text = {0};
    metrics_add_text(&text, &figures, NOW_MS);
    const char *const lines[] = {"{le=\"0.001\"} 1\n", "{le=\"0.0025\"} 2\n", "{le=\"0.025\"} 2\n",
                                 "{le=\"0.05\"} 3\n",  "{le=\"10\"} 3\n",     "{le=\"+Inf\"} 4\n",
                                 "_sum 11.042001\n",   "_count 4\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) assert_contains(buffer_text(&text), lines[i]);
    buffer_free(&text);
}

TEST(a_text_is_cut_at_its_first_line_and_between_characters) {
    char text[2 * FIGURES_TEXT_SIZE + 1] = "", out[FIGURES_TEXT_SIZE];
    for (size_t i = 0; i + 1 < sizeof text; i++) text[i] = "é"[i % 2];
    figures_set_text(out, text);
    assert_int_equal(strlen(out), FIGURES_TEXT_SIZE - 2);
    figures_set_text(out, "one\ntwo");
    assert_string_equal(out, "one");
}

/* Lets time pass, with a hello each second unless it is NULL. */
static void pass_time(Scheduler *scheduler, const Hello *hello, int64_t duration_ms) {
    for (int64_t now_ms = NOW_MS; now_ms <= NOW_MS + duration_ms; now_ms += 1000) {
        if (hello) scheduler_hello(scheduler, WORKER, hello, now_ms);
        scheduler_tick(scheduler, LEASING_HELD, now_ms);
    }
}

static void bring_about(Scheduler *scheduler, TakeBack cause, const Hello *holding) {
    if (cause == TAKE_BACK_LEFT) scheduler_depart(scheduler, WORKER, DEPARTURE_GOODBYE);
    if (cause == TAKE_BACK_CRASHED) scheduler_depart(scheduler, WORKER, DEPARTURE_CRASH);
    if (cause == TAKE_BACK_SILENT) pass_time(scheduler, NULL, SILENCE_MS + 1000);
    if (cause == TAKE_BACK_STALLED) pass_time(scheduler, holding, SCHEDULER_STALL_MS + 1000);
    if (cause == TAKE_BACK_DECLINED) scheduler_decline(scheduler, WORKER, RUN, EVERY_PLAYER);
    if (cause == TAKE_BACK_LOST)
        pass_time(scheduler, &(Hello){.slots = GAMES}, INT64_C(4) * SCHEDULER_TRANSIT_MS);
}

TEST(items_taken_back_are_counted_under_their_cause_alone) {
    const char *text =
        "{\"name\": \"n\", \"seed\": 1, \"games\": 2, \"players\": [\"easy\", \"easy\"]}";
    Job *job = job_from_json(text, strlen(text), KINDS, &(Error){0});
    Holding holding = {.run = RUN, .items = {&(Range){1, GAMES}, 1, 1, GAMES}};
    const Hello hello = {.slots = GAMES, .holdings = &holding, .holding_count = 1};
    for (int cause = 0; cause < TAKE_BACK_COUNT; cause++) {
        Scheduler *scheduler = scheduler_new(0);
        scheduler_put_run(scheduler, &(RunTerms){.run = RUN, .item_count = GAMES, .job = job},
                          &(RangeSet){0});
        scheduler_set_horizon(scheduler, RUN, GAMES);
        pass_time(scheduler, &hello, 0);
        bring_about(scheduler, (TakeBack)cause, &hello);
        DeskFigures figures = {0};
        inventory_take(scheduler, NULL, &figures);
        for (int i = 0; i < TAKE_BACK_COUNT; i++)
            assert_int_equal(figures.taken_back[i], i == cause ? GAMES : 0);
        scheduler_free(scheduler);
    }
    job_free(job);
}

static SendStatus send_nowhere(Outlet *outlet, const Route *route, const Message *message) {
    (void)outlet, (void)route, (void)message;
    return SEND_DONE;
}

static void discard_memo(Outlet *outlet, const Memo *memo) {
    (void)outlet;
    Memo *copy = memory_new(1, sizeof *copy);
    *copy = *memo;
    memo_free(copy);
}

static void do_nothing(Outlet *outlet) { (void)outlet; }

static void serve_sample(Desk *desk) {
    ServedRun *run = memory_new(1, sizeof *run);
    run->job = sample_job();
    run->terms = (RunTerms){.run = RUN, .item_count = 10, .job = run->job};
    run->builds = memory_new(2, sizeof *run->builds);
    run->declines = memory_new(3, sizeof *run->declines);
    desk_read_memo(desk, &(Memo){.type = MEMO_RUN, .run = run}, NOW_MS);
    desk_read_memo(desk, &(Memo){.type = MEMO_SERVING, .serving = true}, NOW_MS);
}

static void deliver(Desk *desk, Message message) {
    message.worker = WORKER;
    desk_receive(desk, &(Delivery){.status = UNPACKED, .message = message}, NOW_MS);
}

static void deliver_record(Desk *desk, RunToken run, ItemRecord record) {
    deliver(desk, (Message){MESSAGE_RECORDS, .records = {run, 1, &record, NULL}});
}

TEST(a_doubled_or_stray_record_counts_as_dropped_and_an_illegal_one_as_refused) {
    Outlet outlet = {.send = send_nowhere, .post = discard_memo, .hurry = do_nothing};
    Desk *desk = desk_new(&outlet, WORKERS_OWN, 0);
    serve_sample(desk);
    Holding holding = {.run = RUN, .items = {&(Range){1, GAMES}, 1, 1, GAMES}};
    deliver(desk, (Message){MESSAGE_HELLO, .hello = {.name = "w",
                                                     .host = "h",
                                                     .version = "1",
                                                     .slots = GAMES,
                                                     .holdings = &holding,
                                                     .holding_count = 1}});
    ItemRecord record = {.item = 1, .record = sample_record(1)};
    deliver_record(desk, RUN, record);
    deliver_record(desk, RUN, record);
    deliver_record(desk, RUN + 1, record);
    record = (ItemRecord){.item = 2, .record = sample_record(2)};
    record.record.outcome = (Outcome){RESULT_WHITE, TERMINATION_CHECKMATE};
    deliver_record(desk, RUN, record);

    const Figures figures = {.desk = desk_figures(desk)};
    Buffer text = {0};
    metrics_add_text(&text, &figures, NOW_MS);
    assert_contains(buffer_text(&text), "\narbiter_records_dropped_total 2\n");
    assert_contains(buffer_text(&text), "\narbiter_records_refused_total 1\n");
    assert_contains(buffer_text(&text), "\narbiter_games_stored_total 0\n");
    buffer_free(&text);
    free(figures.desk.runs);
    desk_free(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_seconds_of_silence_from_the_loop_or_the_database_is_ill_health),
        cmocka_unit_test(a_commit_counts_in_every_bucket_that_it_fits),
        cmocka_unit_test(a_text_is_cut_at_its_first_line_and_between_characters),
        cmocka_unit_test(items_taken_back_are_counted_under_their_cause_alone),
        cmocka_unit_test(a_doubled_or_stray_record_counts_as_dropped_and_an_illegal_one_as_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
