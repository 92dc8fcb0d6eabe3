/* Trials on a real desk, with the workers, the clerk and the time played by the test. */
#include "base/memory.h"
#include "broker/desk.h"
#include "broker/trial_runner.h"
#include "engine/referee.h"
#include "tests/support/job_text.h"
#include "tests/support/test.h"

#define PLAYERS "players: [random, random]\nadjudication: {max_plies: 6}\nseed: 1\n"
#define SWEEP(keys) "kind: sweep\n" PLAYERS "games: 10\nconcurrency: [8]\n" keys "\n"

enum { STEP_MS = 100, WORKER_COUNT = 3, RUNS_MAX = 3, LEASES_MAX = 64, TRIALS_MAX = 16 };

typedef struct {
    const char *name;
    bool present;
    bool stuck; /* It says hello, but finishes no game. */
    bool suspended;
    Cue cue;
    bool has_cue;
    Lease leases[LEASES_MAX]; /* Only their runs and items. */
    int lease_count;
} Fake;

typedef struct {
    Outlet outlet;
    Desk *desk;
    int64_t now_ms;
    Pulse pulse;
    Referee *referee;
    Fake workers[WORKER_COUNT];
    Job *jobs[RUNS_MAX]; /* By id, which is also the token. The desk owns them. */
    RangeSet received[RUNS_MAX];
    PlayedTrial *trials[TRIALS_MAX];
    int64_t trial_runs[TRIALS_MAX];
    int trial_count;
    int rival_games;
    char failure[ERROR_TEXT_SIZE];
    char waiting[ERROR_TEXT_SIZE]; /* Run 1's. */
} World;

static World world;

static SendStatus send_to_fake(Outlet *outlet, const Route *route, const Message *message) {
    (void)outlet;
    Fake *worker = &world.workers[route->bytes[0]];
    if (message->type == MESSAGE_LEASE) {
        assert_true(worker->lease_count < LEASES_MAX);
        worker->leases[worker->lease_count++] = message->lease;
    } else if (message->type == MESSAGE_CUE) {
        if (message->cue.step == TRIAL_PREPARE) assert_int_equal(worker->lease_count, 0);
        if (message->cue.step == TRIAL_FINISH) worker->lease_count = 0;
        worker->cue = message->cue;
        worker->has_cue = true;
    }
    return SEND_DONE;
}

static void post_to_clerk(Outlet *outlet, const Memo *posted) {
    (void)outlet;
    Memo *memo = memcpy(memory_new(1, sizeof *memo), posted, sizeof *memo);
    RangeSet *received = &world.received[memo->claim.run_id];
    if (memo->type == MEMO_TRIAL) {
        for (size_t i = 0; i < memo->trial->game_count; i++)
            range_set_add(received, range_of(memo->trial->games[i].row.item.number));
        world.trial_runs[world.trial_count] = memo->claim.run_id;
        world.trials[world.trial_count++] = memo->trial;
        memo->trial = NULL;
    } else if (memo->type == MEMO_GAME) {
        assert_null(world.jobs[memo->claim.run_id]->kind->trial);
        range_set_add(received, range_of(memo->game.row.item.number));
        world.rival_games++;
    } else if (memo->type == MEMO_FAIL) {
        snprintf(world.failure, sizeof world.failure, "%s", memo->text);
    } else if (memo->type == MEMO_WAITING && memo->claim.run_id == 1) {
        snprintf(world.waiting, sizeof world.waiting, "%s", memo->text);
    }
    memo_free(memo);
}

static void ignore_hurry(Outlet *outlet) { (void)outlet; }

static int64_t read_stopwatch(Outlet *outlet) {
    (void)outlet;
    return world.now_ms * 1000;
}

static void close_world(void) {
    desk_free(world.desk);
    referee_free(world.referee);
    for (int i = 0; i < world.trial_count; i++) played_trial_free(world.trials[i]);
    for (int i = 0; i < RUNS_MAX; i++) range_set_free(&world.received[i]);
}

static void open_world(Workforce workforce, int worker_count) {
    world = (World){.outlet = {send_to_fake, post_to_clerk, ignore_hurry, read_stopwatch},
                    .now_ms = 1000000,
                    .workers = {{.name = "c"}, {.name = "a"}, {.name = "b"}}};
    for (int i = 0; i < worker_count; i++) world.workers[i].present = true;
    world.desk = desk_new(&world.outlet, workforce, 0);
    world.referee = referee_new(&world.pulse);
    desk_read_memo(world.desk, &(Memo){.type = MEMO_SERVING, .serving = true}, world.now_ms);
}

static void serve(int id, const char *text, int priority) {
    ServedRun *run = memory_new(1, sizeof *run);
    Job *job = world.jobs[id] = run->job = job_text_read(text, NULL);
    run->claim = (Claim){.run_id = id, .token = (RunToken)id, .epoch = 1};
    run->terms = (RunTerms){.run = (RunToken)id,
                            .priority = priority,
                            .item_count = job->kind->size(job).items,
                            .job = job};
    run->builds = memory_new(2, sizeof *run->builds);
    run->declines = memory_new(3, sizeof *run->declines);
    desk_read_memo(world.desk, &(Memo){.type = MEMO_RUN, .claim = run->claim, .run = run},
                   world.now_ms);
}

static void say(const Fake *worker, Message message) {
    unsigned char index = (unsigned char)(worker - world.workers);
    message.worker = index + 1U;
    desk_receive(world.desk, &(Delivery){.route = {{index}, 1}, .message = message}, world.now_ms);
}

static void say_hello(const Fake *worker) {
    Holding held = {.run = worker->leases[0].run};
    for (int i = 0; i < worker->lease_count; i++)
        range_set_add(&held.items, worker->leases[i].items);
    say(worker, (Message){MESSAGE_HELLO, .hello = {.name = worker->name,
                                                   .host = "h",
                                                   .version = "1",
                                                   .slots = 1,
                                                   .holdings = &held,
                                                   .holding_count = worker->lease_count > 0}});
    range_set_free(&held.items);
}

static void play_leases(Fake *worker) {
    for (int i = 0; i < worker->lease_count; i++) {
        const Lease *lease = &worker->leases[i];
        const Job *job = world.jobs[lease->run_id];
        for (int64_t number = lease->items.first; number <= lease->items.last; number++) {
            const Item item = job->kind->plan(job, number);
            ItemRecord sent = {.item = number};
            job->kind->play(job, &item, NULL, world.referee, &sent.record, &(Error){0});
            sent.record.duration_us = 2000000;
            say(worker, (Message){MESSAGE_RECORDS, .records = {lease->run, 1, &sent, NULL}});
        }
    }
    worker->lease_count = 0;
}

static void answer_cue(Fake *worker) {
    if (!worker->has_cue) return;
    worker->has_cue = false;
    const Cue cue = worker->cue;
    say(worker, (Message){MESSAGE_READING,
                          .reading = {.attempt = cue.attempt,
                                      .step = cue.step,
                                      .cores = 4,
                                      .slots = 8,
                                      .is_spoilt = worker->suspended && cue.step == TRIAL_FINISH,
                                      .answer_us = cue.step == TRIAL_FINISH ? 40 : 0,
                                      .peak_rss_bytes = 900,
                                      .samples = &(TrialSample){1, 70, 800},
                                      .sample_count = 1}});
}

static void step(void) {
    world.now_ms += STEP_MS;
    for (int id = 1; id < RUNS_MAX; id++) {
        Memo stored = {.type = MEMO_STORED, .claim = {.run_id = id}, .items = world.received[id]};
        desk_read_memo(world.desk, &stored, world.now_ms);
        range_set_free(&world.received[id]);
    }
    for (Fake *worker = world.workers; worker < world.workers + WORKER_COUNT; worker++) {
        if (!worker->present) continue;
        say_hello(worker);
        answer_cue(worker);
        if (!worker->stuck) play_leases(worker);
    }
    desk_tick(world.desk, LEASING_OPEN, world.now_ms);
}

static void pass_ms(int duration_ms) {
    for (int i = 0; i < duration_ms / STEP_MS; i++) step();
}

static Fake *const A = &world.workers[1], *const B = &world.workers[2];

/* Until `a` holds its part of a trial's ten games, which is more than any warm-up has. */
static void reach_mid_trial(void) {
    for (int i = 0; i < 100 && !(A->lease_count && range_size(A->leases[0].items) > 2); i++) step();
    assert_true(A->lease_count > 0);
}

static void expect_one_trial(int workers, int attempts) {
    assert_int_equal(world.trial_count, 1);
    assert_int_equal(world.trials[0]->game_count, 10);
    assert_int_equal(world.trials[0]->figures.worker_count, workers);
    assert_int_equal(world.trials[0]->figures.attempts, attempts);
    assert_string_equal(world.failure, "");
}

TEST(a_trial_takes_the_first_workers_by_name_and_spreads_few_games_over_them_all) {
    open_world(WORKERS_ANY, 3);
    serve(1, SWEEP("workers: [2]\nrepeats: 1"), 0);
    pass_ms(3000);
    expect_one_trial(2, 1);
    const TrialFigures *figures = &world.trials[0]->figures;
    assert_string_equal(figures->workers[0].name, "a");
    assert_string_equal(figures->workers[1].name, "b");
    assert_true(figures->workers[0].items == 5 && figures->workers[1].items == 5);
    assert_true(figures->cores == 8 && figures->slots == 16);
    assert_true(figures->cpu_us == 140 && figures->peak_rss_bytes == 1800);
    assert_true(figures->answer_count == 2 && figures->answer_p99_us == 40);
    assert_int_equal(figures->wall_us, STEP_MS * 1000);
    close_world();
}

TEST(with_too_few_workers_a_run_waits_and_says_so_or_fails_if_none_can_join) {
    open_world(WORKERS_ANY, 2);
    serve(1, SWEEP("workers: [3]\nrepeats: 1"), 0);
    pass_ms(3000);
    assert_string_equal(world.waiting, "waiting for 3 workers; it has 2");
    B->present = true;
    pass_ms(3000);
    expect_one_trial(3, 1);
    close_world();

    open_world(WORKERS_OWN, 1);
    serve(1, SWEEP("workers: [1, 3]"), 0);
    step();
    assert_contains(world.failure, "it needs 3 workers");
    pass_ms(3000);
    assert_int_equal(world.trial_count, 0);
    close_world();
}

TEST(a_run_on_all_workers_waits_a_while_for_one_that_fell_silent_and_then_goes_on) {
    open_world(WORKERS_ANY, 3);
    serve(1, SWEEP("repeats: 1"), 0);
    reach_mid_trial();
    A->present = false;
    pass_ms(SILENCE_MS + TRIAL_REPLACE_MS - 1000);
    assert_int_equal(world.trial_count, 0);
    pass_ms(3000);
    expect_one_trial(2, 2);
    close_world();
}

TEST(a_stall_a_lost_lease_and_a_suspended_broker_each_cost_an_attempt) {
    open_world(WORKERS_ANY, 3);
    serve(1, SWEEP("workers: [2]\nrepeats: 1"), 0);
    reach_mid_trial();
    A->stuck = true;
    pass_ms(SCHEDULER_STALL_MS + STEP_MS);
    A->stuck = false;
    reach_mid_trial();
    A->lease_count = 0;
    reach_mid_trial();
    world.now_ms += 3000;
    pass_ms(3000);
    expect_one_trial(2, 4);
    close_world();
}

TEST(a_trial_that_is_always_disturbed_fails_its_run_by_name) {
    open_world(WORKERS_ANY, 3);
    serve(1, SWEEP("repeats: 1"), 0);
    reach_mid_trial();
    B->suspended = true;
    pass_ms(10000);
    assert_int_equal(world.trial_count, 0);
    assert_contains(world.failure,
                    "games 1 to 10 was disturbed 5 times; the last time, worker b was suspended");
    close_world();
}

/* That no worker is cued while it holds other games is checked in send_to_fake. */
TEST(a_tournament_drains_before_each_trial_and_has_a_turn_after_it) {
    open_world(WORKERS_ANY, 3);
    serve(2, PLAYERS "games: 10000\n", 0);
    step();
    A->stuck = true;
    serve(1, SWEEP("repeats: 3"), 0);
    pass_ms(3000);
    assert_string_equal(world.waiting, "waiting for other runs' games to end");
    A->stuck = false;
    for (int trial = 1; trial <= 3; trial++) {
        int games_before = world.rival_games;
        for (int i = 0; i < 100 && world.trial_count < trial; i++) step();
        assert_int_equal(world.trial_count, trial);
        assert_true(world.rival_games > games_before + (trial > 1 ? WORKER_COUNT : 0));
    }
    close_world();
}

TEST(a_sweep_waits_for_a_run_of_higher_priority) {
    open_world(WORKERS_ANY, 3);
    serve(2, PLAYERS "games: 120\n", 1);
    serve(1, SWEEP("repeats: 1"), 0);
    pass_ms(3000);
    assert_string_equal(world.waiting, "waiting for a run of higher priority");
    assert_int_equal(world.trial_count, 0);
    pass_ms(3000);
    expect_one_trial(3, 1);
    close_world();
}

TEST(two_sweeps_take_turns) {
    open_world(WORKERS_ANY, 3);
    serve(1, SWEEP("workers: [1]\nrepeats: 2"), 0);
    serve(2, SWEEP("workers: [1]\nrepeats: 2"), 0);
    pass_ms(6000);
    assert_int_equal(world.trial_count, 4);
    for (int i = 0; i < 4; i++) assert_int_equal(world.trial_runs[i], 1 + i % 2);
    close_world();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_trial_takes_the_first_workers_by_name_and_spreads_few_games_over_them_all),
        cmocka_unit_test(with_too_few_workers_a_run_waits_and_says_so_or_fails_if_none_can_join),
        cmocka_unit_test(
            a_run_on_all_workers_waits_a_while_for_one_that_fell_silent_and_then_goes_on),
        cmocka_unit_test(a_stall_a_lost_lease_and_a_suspended_broker_each_cost_an_attempt),
        cmocka_unit_test(a_trial_that_is_always_disturbed_fails_its_run_by_name),
        cmocka_unit_test(a_tournament_drains_before_each_trial_and_has_a_turn_after_it),
        cmocka_unit_test(a_sweep_waits_for_a_run_of_higher_priority),
        cmocka_unit_test(two_sweeps_take_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
