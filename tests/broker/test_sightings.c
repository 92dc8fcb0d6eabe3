/* What the broker shows of the games that workers say they are playing. */
#include "broker/sightings.h"
#include "tests/support/sample_job.h"
#include "tests/support/test.h"

#include <jansson.h>

enum { TOKEN = 7, NOW_MS = 5000, SLOTS = 40 };

static Roster roster;
static Scheduler *scheduler;
static ServedRun run;
static Replay *replay;
static LiveGames shown;
static Glimpse opening; /* 1. e4 e5 */

static int set_up(void **state) {
    (void)state;
    run = (ServedRun){.job = sample_job()};
    run.terms = (RunTerms){.run = TOKEN, .item_count = 100000, .job = run.job};
    scheduler = scheduler_new(0);
    scheduler_put_run(scheduler, &run.terms, &(RangeSet){0});
    scheduler_set_horizon(scheduler, TOKEN, run.terms.item_count);
    replay = replay_new();

    static Move moves[2];
    Position start;
    run.job->rules->start(&start);
    game_begin(&replay->game, run.job->rules, &start);
    assert_true(game_play_line(&replay->game, "e4 e5", &(Error){0}));
    opening = (Glimpse){"", memcpy(moves, replay->game.moves, sizeof moves), 2, 300, {900, -1}};
    run.job->rules->format_position(&start, opening.start_position);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    json_decref(shown.games);
    shown.games = NULL;
    replay_free(replay);
    scheduler_free(scheduler);
    roster_free(&roster);
    job_free(run.job);
    return 0;
}

/* Workers 1 to `count`, each holding the next SLOTS items. */
static void join(int count) {
    for (int id = 1; id <= count; id++) {
        Range items = {(int64_t)(id - 1) * SLOTS + 1, (int64_t)id * SLOTS};
        const Holding holding = {TOKEN, 0, {&items, 1, 1, SLOTS}};
        const Hello hello = {"w", "h", "1", SLOTS, .holdings = &holding, .holding_count = 1};
        roster_add(&roster, (WorkerId)id, &hello);
        scheduler_hello(scheduler, (WorkerId)id, &hello, NOW_MS);
    }
}

static void tell(WorkerId id, int in_play, const ItemGlimpse *games, size_t count) {
    const Scene scene = {TOKEN, in_play, games, count};
    sightings_note(&roster, roster_find(&roster, id),
                   &(Hello){.has_scenes = true, .scenes = &scene, .scene_count = 1}, NOW_MS);
}

static size_t collect(int64_t now_ms) {
    json_decref(shown.games);
    shown = sightings_collect(&roster, scheduler, &run, replay, now_ms);
    return json_array_size(shown.games);
}

static const json_t *field(size_t game, const char *key) {
    return json_object_get(json_array_get(shown.games, game), key);
}

TEST(forged_games_are_left_out) {
    join(2);
    ItemGlimpse games[] = {
        {1, opening}, {2, opening}, {3, opening}, {3, opening}, {SLOTS + 1, opening}};
    games[0].glimpse.moves = (Move[]){opening.moves[0], opening.moves[0]};
    games[1].glimpse.start_position[0] = '?';
    tell(1, WORKER_SLOTS_MAX, games, COUNT_OF(games));
    assert_int_equal(collect(NOW_MS + 50), 1);
    assert_int_equal(shown.in_play, SLOTS);
    assert_int_equal(json_integer_value(field(0, "game_number")), 3);
    assert_string_equal(json_string_value(field(0, "moves")), "e4 e5");
    assert_int_equal(json_integer_value(field(0, "elapsed_ms")), 350);
    assert_int_equal(json_integer_value(field(0, "white_clock_ms")), 900);
    assert_null(field(0, "black_clock_ms"));
}

TEST(scenes_stand_until_they_are_replaced_or_grow_old) {
    join(1);
    tell(1, 1, &(ItemGlimpse){1, opening}, 1);
    sightings_note(&roster, roster.peers[0], &(Hello){0}, NOW_MS);
    assert_int_equal(collect(NOW_MS + 3000), 1);
    assert_int_equal(collect(NOW_MS + 3001), 0);
    sightings_note(&roster, roster.peers[0], &(Hello){.has_scenes = true}, NOW_MS);
    assert_int_equal(collect(NOW_MS), 0);
    assert_int_equal(shown.in_play, 0);
}

TEST(a_thousand_workers_are_all_counted_and_one_game_of_each_of_the_first_is_shown) {
    join(1000);
    assert_int_equal(sightings_glimpses_wanted(&roster), 1);
    for (int id = 1; id <= 1000; id++) {
        int64_t last = (int64_t)id * SLOTS;
        tell((WorkerId)id, SLOTS, (ItemGlimpse[]){{last, opening}, {last - 1, opening}}, 2);
    }
    assert_int_equal(collect(NOW_MS), 64);
    assert_int_equal(shown.in_play, 1000 * SLOTS);
    assert_int_equal(json_integer_value(field(63, "game_number")), 64 * SLOTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(forged_games_are_left_out, set_up, tear_down),
        cmocka_unit_test_setup_teardown(scenes_stand_until_they_are_replaced_or_grow_old, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            a_thousand_workers_are_all_counted_and_one_game_of_each_of_the_first_is_shown, set_up,
            tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
