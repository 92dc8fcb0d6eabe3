#include "analytics/sprt_totals.h"
#include "base/memory.h"
#include "store/ingest.h"
#include "tests/support/database.h"
#include "tests/support/job_text.h"
#include "tests/support/test.h"

#define PLAYERS "players: [easy, random]\n"
#define BOUNDS "sprt: {elo0: 0, elo1: 40}\n"

enum { GAMES = 1000 };

typedef struct {
    Job *job;
    Claim claim;
    GameRow *rows; /* Every game of the job, in order. */
} Fixture;

/* The first player wins 4 games in 10 and loses 3; every seventh game has a fault. */
static Fixture start_run(const char *job_text, int64_t games) {
    static const Fault fault = {.kind = TERMINATION_CRASH, .detail = "it died"};
    database_execute(
        "TRUNCATE arbiter_data.runs, arbiter_data.games, arbiter_data.workers CASCADE");
    Fixture run = {.job = job_text_read(job_text, NULL),
                   .rows = memory_new((size_t)games, sizeof *run.rows)};
    run.job->games = games;
    Error err = {0};
    int64_t id = 0;
    assert_true(run_create(database(), &(NewRun){.job = run.job, .tags = "{}"}, &id, &err));
    assert_true(claim_take(database(), id, VENUE_HERE, "test", &run.claim, &err));
    Rng rng = {5};
    for (int64_t number = 1; number <= games; number++) {
        Item item = run.job->kind->plan(run.job, number);
        uint32_t luck = rng_below(&rng, 10);
        bool white_wins = (luck < 4) == (item.players[COLOR_WHITE] == 0);
        Result result = luck >= 7 ? RESULT_DRAW : white_wins ? RESULT_WHITE : RESULT_BLACK;
        run.rows[number - 1] = (GameRow){.item = item,
                                         .outcome = {result, TERMINATION_ADJUDICATION},
                                         .opening_name = "",
                                         .eco = "",
                                         .start_position = "s",
                                         .final_position = "f",
                                         .moves = "",
                                         .worker = number % 3 ? "one" : "two",
                                         .faults = &fault,
                                         .fault_count = number % 7 == 0};
    }
    return run;
}

static void end_run(Fixture *run) {
    job_free(run->job);
    free(run->rows);
}

static IngestStatus store(const Fixture *run, int64_t skipped, int64_t count) {
    Error err = {0};
    IngestStatus status = ingest_games(database(), run->claim, run->job, run->rows + skipped,
                                       (size_t)count, NULL, &err);
    if (status == INGEST_FAILED) fail_msg("%s", err.text);
    return status;
}

static SprtTotals totals_of(const Fixture *run) {
    SprtTotals totals;
    assert_true(sprt_totals_load(database(), run->claim.run_id, &totals, &(Error){0}));
    return totals;
}

/* The plain way: every game is at hand, and in order. */
static SprtTotals walk_in_order(const Fixture *run, int size) {
    SprtTotals end = {.test = totals_of(run).test, .decision = SPRT_UNDECIDED};
    Sample sample = {.cells = 2 * size + 1};
    while (end.decision == SPRT_UNDECIDED) {
        int half_points = 0;
        for (int i = 0; i < size; i++) {
            assert_true(end.games < run->job->games);
            const GameRow *row = &run->rows[end.games++];
            half_points += result_half_points(row->outcome.result, i ? COLOR_BLACK : COLOR_WHITE);
        }
        sample.counts[half_points]++;
        end.llr = sprt_llr(&end.test, &sample);
        end.decision = sprt_decide(&end.test, end.llr);
    }
    return end;
}

static void assert_ended_as(const Fixture *run, const SprtTotals *expected) {
    SprtTotals totals = totals_of(run);
    assert_int_equal(totals.decision, expected->decision);
    assert_true(totals.llr == expected->llr);
    static const char *const SIZES[] = {
        "SELECT games FROM arbiter_data.sprts",
        "SELECT count(*) FROM games",
        "SELECT max(game_number) FROM games",
        "SELECT games_planned FROM runs WHERE state = 'finished' AND finished_at IS NOT NULL",
        "SELECT items_planned FROM arbiter_data.runs WHERE stored_items = ARRAY[1, games_stored]",
        "SELECT wins + draws + losses FROM pairings",
        "SELECT sum(games_played) FROM workers",
    };
    for (size_t i = 0; i < COUNT_OF(SIZES); i++)
        assert_int_equal(database_integer(SIZES[i]), expected->games);
    assert_int_equal(database_integer("SELECT count(*) FROM faults"), expected->games / 7);
    assert_int_equal(database_integer("SELECT games_played FROM workers WHERE name = 'two'"),
                     expected->games / 3);
}

/* As text, so that equal hashes mean equal digits. */
static int64_t hash_results(void) {
    return database_integer(
        "SELECT hashtext((wins, draws, losses, pentanomial, elo, elo95, los, "
        "ARRAY(SELECT (elo, elo95) FROM standings ORDER BY player))::text) FROM pairings");
}

static void check_any_arrival(const char *job_text, const char *text_without_sprt, int size) {
    SprtTotals expected = {0};
    int64_t results = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Fixture run = start_run(job_text, GAMES);
        expected = walk_in_order(&run, size);
        Rng rng = {seed};
        /* Each seed lets games stray further from their places. */
        for (uint32_t i = GAMES - 1; i > 0; i--) {
            uint32_t other = i - rng_below(&rng, 1U << (3 * seed - 3)) % (i + 1);
            const GameRow row = run.rows[i];
            run.rows[i] = run.rows[other];
            run.rows[other] = row;
        }
        IngestStatus status = INGEST_STORED;
        for (int64_t sent = 0, count = 0; status == INGEST_STORED; sent += count) {
            assert_true(sent < GAMES);
            count = 1 + rng_below(&rng, GAMES - sent < 60 ? (uint32_t)(GAMES - sent) : 60);
            status = store(&run, sent, count);
        }
        assert_int_equal(status, INGEST_FINISHED);
        assert_int_equal(store(&run, 0, GAMES), INGEST_DISOWNED);
        assert_ended_as(&run, &expected);
        if (seed > 1) assert_int_equal(hash_results(), results);
        results = hash_results();
        end_run(&run);
    }
    Fixture plain = start_run(text_without_sprt, expected.games);
    assert_int_equal(store(&plain, 0, expected.games), INGEST_FINISHED);
    assert_int_equal(hash_results(), results);
    end_run(&plain);
}

TEST(a_test_ends_at_the_same_pair_however_its_games_arrive) {
    check_any_arrival(PLAYERS BOUNDS, PLAYERS, 2);
}

TEST(with_fixed_colours_it_ends_at_the_same_game) {
    check_any_arrival(PLAYERS "colors: fixed\nsprt: {elo0: 30, elo1: 90, model: logistic}",
                      PLAYERS "colors: fixed", 1);
}

TEST(a_test_waits_at_a_missing_game_however_many_follow) {
    enum { MANY = 30000 };
    Fixture run = start_run(PLAYERS "sprt: {elo0: 0, elo1: 0.3}", MANY);
    SprtTotals expected = walk_in_order(&run, 2);
    assert_true(expected.games > 20000); /* Past the first page that it reads. */
    assert_int_equal(store(&run, 0, 5), INGEST_STORED);
    assert_int_equal(store(&run, 6, MANY - 6), INGEST_STORED);
    assert_int_equal(totals_of(&run).games, 4);
    assert_int_equal(store(&run, 5, 1), INGEST_FINISHED);
    assert_ended_as(&run, &expected);
    end_run(&run);
}

TEST(a_verdict_at_the_last_pair_of_the_ceiling_counts) {
    Fixture run = start_run(PLAYERS BOUNDS, GAMES);
    SprtTotals expected = walk_in_order(&run, 2);
    end_run(&run);
    run = start_run(PLAYERS BOUNDS, expected.games);
    assert_int_equal(store(&run, 0, expected.games), INGEST_FINISHED);
    assert_ended_as(&run, &expected);
    end_run(&run);
}

TEST(a_job_gets_defaults_and_a_high_ceiling) {
    Job *job = job_text_read(PLAYERS "sprt: {elo0: -1.1, elo1: 5}", NULL);
    char *json = job_to_json(job);
    assert_contains(json, "\"games\":1000000,");
    assert_contains(json, "\"sprt\":{\"elo0\":-1.1,\"elo1\":5.0,\"alpha\":0.05,\"beta\":0.05,"
                          "\"model\":\"normalized\"}");
    free(json);
    job_free(job);
    job = job_text_read(PLAYERS "sprt: none", NULL);
    assert_int_equal(job->games, 100);
    job_free(job);
}

TEST(a_test_that_makes_no_sense_is_refused) {
    static const char *const CASES[][2] = {
        {PLAYERS "sprt: {elo1: 5}", "job:2: sprt needs both of its bounds"},
        {PLAYERS "sprt:", "job:2: sprt needs both of its bounds"},
        {PLAYERS "sprt: [0, 5]", "job:2: sprt is a list"},
        {PLAYERS "sprt: {elo0: 0, elo2: 5}", "job:2: unknown key \"elo2\""},
        {PLAYERS "sprt: {elo0: nan, elo1: 5}", "job:2: elo0 is \"nan\"; use a number"},
        {PLAYERS "sprt: {elo0: 5, elo1: 5}", "job:2: in sprt, elo0 is 5 and elo1 is 5; make elo1"},
        {PLAYERS "sprt: {elo0: 0, elo1: 201}", "job:2: in sprt, elo1 is 201; with the normalized"},
        {PLAYERS "sprt: {elo0: 0, elo1: 5, alpha: 5}", "job:2: in sprt, alpha is 5; use a chance"},
        {PLAYERS "sprt: {elo0: 0, elo1: 5, beta: 0}", "job:2: in sprt, beta is 0; use a chance"},
        {PLAYERS "sprt: {elo0: 0, elo1: 5, beta: 0.95}", "job:2: in sprt, alpha is 0.05 and beta"},
        {PLAYERS "sprt: {elo0: 0, elo1: 5, model: bayesian}", "job:2: model cannot be"},
        {"players: [easy, random, hard]\n" BOUNDS, "job:2: sprt compares two players"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        job_text_expect_refusal(CASES[i][0], NULL, CASES[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_test_ends_at_the_same_pair_however_its_games_arrive),
        cmocka_unit_test(with_fixed_colours_it_ends_at_the_same_game),
        cmocka_unit_test(a_test_waits_at_a_missing_game_however_many_follow),
        cmocka_unit_test(a_verdict_at_the_last_pair_of_the_ceiling_counts),
        cmocka_unit_test(a_job_gets_defaults_and_a_high_ceiling),
        cmocka_unit_test(a_test_that_makes_no_sense_is_refused),
    };
    return cmocka_run_group_tests(tests, database_set_up, database_tear_down);
}
