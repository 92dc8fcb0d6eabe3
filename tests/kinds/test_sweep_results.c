/* Views and reports, from made-up measurements of made-up games. */
#include "analytics/figure.h"
#include "analytics/report_text.h"
#include "kinds/kinds.h"
#include "store/bars.h"
#include "store/game_totals.h"
#include "store/run_orders.h"
#include "tests/support/database.h"
#include "tests/support/job_text.h"
#include "tests/support/test.h"

enum { GAMES = 100, MB = 1024 * 1024, SECOND_US = 1000 * 1000 };

#define JOB "kind: sweep\nseed: 1\ngames: 100\nplayers: [easy, easy]\n"
#define MUST(call)                                                                                 \
    do {                                                                                           \
        Error err = {0};                                                                           \
        if (!(call)) fail_msg("%s", err.text);                                                     \
    } while (0)

typedef struct {
    Job *job;
    int64_t id;
    int stage;
} Fixture;

static Fixture create(const char *text) {
    database_execute("DELETE FROM arbiter_data.games; DELETE FROM arbiter_data.runs");
    Fixture run = {.job = job_text_read(text, NULL)};
    MUST(run_create(database(), &(NewRun){.job = run.job, .tags = "{}", .venue = VENUE_HERE},
                    &run.id, &err));
    return run;
}

typedef struct {
    int workers, concurrency;
    double wall_s;
    int time_losses;
    int other_moves; /* Added to the hash of every game's moves. */
} Measurement;

/* Game n of the cell takes n ms. Workers a and b take turns. */
static void insert_games(const Fixture *run, Measurement made) {
    MUST(db_execute(
        database(),
        "INSERT INTO arbiter_data.games (run_id, game_number, cell, duration_us, termination, "
        "line_hash, worker, result, white, black, plies, book_plies, opening_length, white_starts, "
        "hash, start_position, final_position, moves) SELECT $1, $2 * 100 + n, $2 + 1, 1000 * n, "
        "CASE WHEN n <= $3 THEN $4 ELSE 1 END, n + $5, chr(97 + n % $6), 1, '', '', 0, 0, 0, true, "
        "'', '', '', '' FROM generate_series(1, 100) AS n",
        PARAMS(P_INT(run->id), P_INT(run->stage), P_INT(made.time_losses),
               P_INT(TERMINATION_TIME_FORFEIT), P_INT(made.other_moves), P_INT(made.workers)),
        &err));
    MUST(db_execute(database(),
                    "UPDATE arbiter_data.runs SET games_stored = games_stored + 100, "
                    "stored_items = ARRAY[1, games_stored + 100]",
                    NULL, &err));
    MUST(game_totals_recount(database(), run->id, &err));
}

/* Stores the next cell. Each worker has two cores, and uses 3 s of CPU. */
static void measure(Fixture *run, Measurement made) {
    static const TrialSample SAMPLES[] = {{500000, 250000, 10L * MB}, {2000000, 3000000, 12L * MB}};
    TrialWorker workers[2] = {{.name = "a",
                               .cores = 2,
                               .slots = made.concurrency,
                               .samples = SAMPLES,
                               .sample_count = 2}};
    workers[1] = workers[0];
    workers[1].name = "b";
    const TrialFigures figures = {.workers = workers,
                                  .worker_count = made.workers,
                                  .wall_us = (int64_t)(made.wall_s * SECOND_US),
                                  .cores = 2 * made.workers,
                                  .slots = made.concurrency * made.workers,
                                  .cpu_us = 3L * SECOND_US * made.workers,
                                  .peak_rss_bytes = 16L * MB * made.workers,
                                  .answer_count = run->stage,
                                  .answer_p50_us = 250,
                                  .answer_p99_us = 1500,
                                  .attempts = 1};
    const Kind *kind = run->job->kind;
    MUST(kind->store_trial(database(), run->id, run->job, run->stage, &figures, &err));
    insert_games(run, made);
    const GameRow row = {.item = kind->plan(run->job, (int64_t)run->stage++ * GAMES + 1)};
    MUST(kind->tally(database(), run->id, run->job, &row, 1, &err));
}

static void expect_text(const char *sql, const char *expected) {
    Rows *rows = NULL;
    MUST(rows = db_query(database(), sql, NULL, &err));
    assert_string_equal(rows_text(rows, 0, 0), expected);
    rows_free(rows);
}

/* Its text holds each of `parts`, with runs of spaces as one. Frees the job. */
static void expect_report(Fixture *run, const char *const *parts) {
    Report *report = NULL;
    MUST(report = report_load(database(), run->id, run->job->kind, &err));
    Buffer text = {0}, squeezed = {0};
    report_add_text(&text, report);
    json_add_document(&text, report->document);
    for (const char *c = buffer_text(&text); *c; c++)
        if (*c != ' ' || c[1] != ' ') buffer_add_char(&squeezed, *c);
    for (; *parts; parts++) assert_contains(buffer_text(&squeezed), *parts);
    buffer_free(&squeezed);
    buffer_free(&text);
    report_free(report);
    job_free(run->job);
}
#define EXPECT_REPORT(run, ...) expect_report(run, (const char *[]){__VA_ARGS__, NULL})

TEST(the_views_give_the_figures_in_their_units) {
    Fixture run = create(JOB "concurrency: 1.5x\nworkers: 2\nrepeats: 2");
    measure(&run, (Measurement){2, 3, 4, 0, 0});
    measure(&run, (Measurement){2, 3, 2, 7, 0});
    expect_text("SELECT concat_ws(' ', point, repeat, workers, cores, setting, concurrency, slots, "
                "games, wall_s, games_per_s, cpu_percent, peak_rss_mb, game_ms_p50, "
                "game_ms_p99::real, game_ms_max, time_losses, broker_ms_p50, broker_ms_p99) "
                "FROM sweep_points WHERE cell = 2",
                "1 2 2 2 1.5x 3 6 100 2 50 300 32 50.5 99.01 100 7 0.25 1.5");
    expect_text("SELECT broker_ms_p50 IS NULL FROM sweep_points WHERE cell = 1", "t");
    expect_text("SELECT string_agg(concat_ws(' ', elapsed_s, round(cpu_percent), rss_mb), ', ' "
                "ORDER BY elapsed_s) FROM sweep_samples WHERE cell = 2 AND worker = 'b'",
                "0.5 50 10, 2 183 12");
    job_free(run.job);
}

TEST(the_report_scales_charts_and_recommends_for_each_worker_count) {
    /* Games a second: 10 and 10, 20 and 20; then 20 and 20, 50 and 40. */
    static const Measurement CELLS[] = {{1, 2, 5, 0, 0},   {1, 1, 10, 0, 0}, {2, 2, 2, 1, 0},
                                        {2, 1, 5, 0, 0},   {1, 2, 5, 0, 0},  {1, 1, 10, 0, 0},
                                        {2, 2, 2.5, 0, 0}, {2, 1, 5, 0, 0}};
    Fixture run = create(JOB "concurrency: [1x, 1]\nworkers: [1, 2]\nrepeats: 2");
    for (int i = 0; i < 8; i++) measure(&run, CELLS[i]);
    Buffer score = {0};
    MUST(run.job->kind->score(database(), run.id, &score, &err));
    assert_string_equal(buffer_text(&score),
                        "8 of 8 cells, fastest 45.0 games/s at concurrency 1x on 2 workers");
    buffer_free(&score);
    EXPECT_REPORT(&run, "\n 1 1 1 2 10.0 10.0 0.0% 1.00 100.0%\n",
                  "\n 2 1x 4 2 2.25 45.0 15.7% 4.50 112.5%\n",
                  "1 worker, by concurrency:\n 1 |######## 10.0\n",
                  " 1x (2) |################ 20.0 < recommended\n",
                  "2 workers, by concurrency:\n 1 |################ 20.0 < recommended\n",
                  " 1x (2) |################################-------- 45.0 < lost on time\n",
                  "\n 1 1x 2 20.0 1x 20.0 0.600\n 2 1 1 20.0 1 20.0 0.600\n",
                  "Every point played the same games", "\"same_games\": true", "spread of 16%");
}

TEST(the_report_says_when_games_differ_and_when_every_point_loses_on_time) {
    Fixture run = create(JOB "concurrency: [1, 2]\nrepeats: 1");
    measure(&run, (Measurement){1, 1, 2, 1, 0});
    measure(&run, (Measurement){1, 2, 0.5, 3, 1});
    EXPECT_REPORT(&run, "None for 1 worker: every concurrency lost games on time",
                  "Warning: the points did not all play the same games", "\"same_games\": false",
                  "Warning: a point took 0.5 s", "\"spread\": null", "\"noise\": null");
}

TEST(timed_games_are_not_expected_to_agree) {
    Fixture run = create(JOB "each: {tc: 1+0.1}\nconcurrency: [1, 2]");
    measure(&run, (Measurement){1, 1, 2, 0, 0});
    measure(&run, (Measurement){1, 2, 1, 0, 1});
    EXPECT_REPORT(&run, "The players are not repeatable", "\"same_games\": null");
}

TEST(a_sweep_that_has_not_begun_has_an_empty_section) {
    Fixture run = create(JOB);
    EXPECT_REPORT(&run, "No games have been stored", "\"points\": []", "\"warnings\": []");
}

TEST(barring_a_worker_discards_its_cells_whole) {
    Fixture run = create(JOB "concurrency: 1\nworkers: [1, 2]\nrepeats: 2");
    for (int i = 0; i < 4; i++) measure(&run, (Measurement){1 + i % 2, 1, 2, 0, 0});
    database_execute(
        "INSERT INTO arbiter_data.workers (name, games_played) VALUES ('a', 300), ('b', 100)");
    Discarded discarded = {0};
    MUST(bars_add(database(), run.id, "b", KINDS, &discarded, &err));
    assert_int_equal(discarded.games, 200);
    expect_text("SELECT array_agg(cell ORDER BY cell) FROM sweep_points", "{1,3}");
    expect_text("SELECT array_agg(DISTINCT cell) FROM sweep_samples", "{1,3}");
    expect_text("SELECT stored_items FROM arbiter_data.runs", "{1,100,201,300}");
    expect_text("SELECT array_agg(games_played ORDER BY name) FROM workers", "{200,0}");
    job_free(run.job);
}

TEST(a_measure_has_three_digits) {
    static const double VALUES[] = {0, 0.01254, 0.9996, 9.994, 9.996, 99.96, 1249.6};
    Buffer text = {0};
    for (size_t i = 0; i < sizeof VALUES / sizeof *VALUES; i++) {
        figure_add_measure(&text, VALUES[i]);
        buffer_add_char(&text, ' ');
    }
    assert_string_equal(buffer_text(&text), "0 0.0125 1.00 9.99 10.0 100 1,250 ");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_views_give_the_figures_in_their_units),
        cmocka_unit_test(the_report_scales_charts_and_recommends_for_each_worker_count),
        cmocka_unit_test(the_report_says_when_games_differ_and_when_every_point_loses_on_time),
        cmocka_unit_test(timed_games_are_not_expected_to_agree),
        cmocka_unit_test(a_sweep_that_has_not_begun_has_an_empty_section),
        cmocka_unit_test(barring_a_worker_discards_its_cells_whole),
        cmocka_unit_test(a_measure_has_three_digits),
    };
    return cmocka_run_group_tests(tests, database_set_up, database_tear_down);
}
