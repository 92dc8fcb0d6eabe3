#include "jobs/kind.h"
#include "tests/support/job_text.h"
#include "tests/support/test.h"

#define PLAYERS "seed: 1\nplayers: [easy, medium, random]\n"
#define JOB "kind: sweep\n" PLAYERS

TEST(defaults_are_written_out_and_a_lone_value_is_a_list) {
    job_text_expect_take(job_text_read(JOB, NULL),
                         "'concurrency':['1','1x','1.5x','2x','3x'],'workers':'all','repeats':3");
    job_text_expect_take(job_text_read(JOB "concurrency: tiered\nworkers: 2\nrepeats: 1", NULL),
                         "'concurrency':['tiered'],'workers':[2],'repeats':1");
}

TEST(mistakes_are_refused_at_their_line) {
    static const char *const CASES[][2] = {
        {JOB "sprt: {elo0: 0, elo1: 5}", "job:4: sprt cannot end a sweep"},
        {JOB "concurrency: 0", "job:4: concurrency is \"0\"; use a number from 1 to 4096"},
        {JOB "concurrency: 4097", "job:4: concurrency is \"4097\""},
        {JOB "concurrency:\n- 1\n- fast", "job:6: "},
        {JOB "concurrency: [2x, 1, 2x]", "job:4: "},
        {JOB "concurrency: []", "job:4: concurrency is an empty list"},
        {JOB "concurrency: {a: 1}", "job:4: concurrency "},
        {JOB "workers: 0", "job:4: workers is 0"},
        {JOB "workers: [2, 2]", "job:4: "},
        {JOB "workers: [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]", "job:4: workers lists 17"},
        {JOB "repeats: 101", "job:4: repeats is 101"},
        {JOB "games: 99997", "job:4: each point would play 100002 games"},
        {JOB "games: 99996\nrepeats: 100\nconcurrency: [1,2,3,4,5,6,7,8,9,10,11]\n"
             "workers: [1,2,3,4,5,6,7,8,9,10]",
         "job:4: this sweep would play 1099956000 games"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        job_text_expect_refusal(CASES[i][0], NULL, CASES[i][1]);
}

TEST(every_cell_is_the_tournament_again_and_repeats_are_interleaved) {
    static const char *const SETTINGS[] = {"2", "1x", "2", "1x", "2", "1x", "2", "1x"};
    static const int WORKERS[] = {3, 3, 1, 1, 3, 3, 1, 1};
    Job *plain = job_text_read(PLAYERS "games: 12", NULL);
    Job *job =
        job_text_read(JOB "games: 12\nconcurrency: [2, 1x]\nworkers: [3, 1]\nrepeats: 2", NULL);
    RunSize size = job->kind->size(job);
    assert_int_equal(size.games, 96);
    assert_int_equal(size.items, 96);
    assert_int_equal(size.rounds, 2);
    for (int number = 1; number <= 96; number++) {
        int stage = (number - 1) / 12;
        Item item = job->kind->plan(job, number);
        Item twin = plain->kind->plan(plain, number - 12 * stage);
        assert_int_equal(item.game_number, number);
        assert_int_equal(item.pair_number, (number + 1) / 2);
        assert_int_equal(item.stage, stage);
        assert_int_equal(item.cell, stage + 1);
        assert_int_equal(item.stream, twin.stream);
        assert_int_equal(item.round, twin.round);
        assert_memory_equal(item.players, twin.players, sizeof item.players);
        TrialTerms terms = job->kind->trial(job, stage);
        assert_string_equal(terms.concurrency, SETTINGS[stage]);
        assert_int_equal(terms.workers, WORKERS[stage]);
        assert_int_equal(terms.warm_up_items, 2 * WORKERS[stage]);
    }
    job_free(job);
    job_free(plain);
}

TEST(extending_adds_whole_repeats_up_to_the_limit) {
    Job *job = job_text_read(JOB "games: 12\nrepeats: 97", NULL);
    Error err = {0};
    assert_true(job->kind->extend(job, 13, &err));
    assert_false(job->kind->extend(job, 13, &err));
    assert_contains(err.text, "would have 101; the limit is 100");
    assert_int_equal(job->games, 12);
    job_text_expect_take(job, "'repeats':99");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_are_written_out_and_a_lone_value_is_a_list),
        cmocka_unit_test(mistakes_are_refused_at_their_line),
        cmocka_unit_test(every_cell_is_the_tournament_again_and_repeats_are_interleaved),
        cmocka_unit_test(extending_adds_whole_repeats_up_to_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
