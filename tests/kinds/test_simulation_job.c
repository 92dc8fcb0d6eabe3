/* A simulation's keys and plan, and what the broker makes of its records. */
#include "engine/referee.h"
#include "kinds/simulation/simulation.h"
#include "tests/support/job_text.h"
#include "tests/support/test.h"

#define KIND "kind: simulation\n"
#define NARROW KIND "trees: " TEST_DATA "/simulation/narrow.json\n"
#define FOLDER KIND "trees: " TEST_DATA "/simulation\n"

static void expect_take(const char *text, const char *part) {
    job_text_expect_take(job_text_read(text, NULL), part);
}

TEST(the_defaults_are_written_out) {
    expect_take(NARROW, "'modes':['never-deviate','hybrid'],'defenses':'all',"
                        "'deviation_probability':[0.25],'games':100,"
                        "'opponent':{'name':'opponent','bot':'medium'},"
                        "'learner':{'name':'learner','bot':'medium','off_book':0.0},"
                        "'on_transposition':'decline','plies_after_book':'none'");
    expect_take(KIND "trees: [caro-kann, " TEST_DATA "/simulation/narrow.json]", "'modes':'all'");
}

TEST(a_learner_or_fallback_without_a_bot_is_the_opponent_with_changes) {
    expect_take(NARROW "opponent: {name: foe, bot: easy, depth: 2}\neach: {nodes: 9}\n"
                       "learner: {depth: 1, off_book: 0.5}\nfallback: hard",
                "'learner':{'name':'learner','bot':'easy','depth':1,'nodes':9,'off_book':0.5},"
                "'fallback':{'name':'fallback','bot':'hard','nodes':9}");
    const char *const sets[] = {"opponent.depth=3", NULL};
    job_text_expect_take(job_text_read(NARROW "opponent: easy", &(JobOverrides){.sets = sets}),
                         "'learner':{'name':'learner','bot':'easy','depth':3,");
}

TEST(mistakes_are_refused_with_their_line) {
    static const char *const CASES[][2] = {
        {NARROW "modes: [hybrid, specific-defense]", "job:3: the tree \"narrow\" has no defenses"},
        {FOLDER "modes: specific-defense", "job:3: none of the trees has a defense"},
        {KIND "trees: caro-kann\ndefenses: [advanse]",
         "job:3: the job's trees have no defense \"advanse\"; did you mean \"advance\"?"},
        {NARROW "modes: [hybrid, hybrid]", "job:3: modes has hybrid twice"},
        {NARROW "modes: []", "job:3: modes is an empty list"},
        {NARROW "deviation_probability: 25", "job:3: deviation_probability is 25; use a prob"},
        {NARROW "deviation_probability: [0.1, .1]", "job:3: deviation_probability has .1 twice"},
        {NARROW "learner: {off_book: -1}", "job:3: off_book is -1"},
        {NARROW "opponent: {off_book: 0.1}", "job:3: unknown key \"off_book\""},
        {NARROW "learner: {off_bok: 1}", "job:3: unknown key \"off_bok\"; did you mean \"off_book"},
        {NARROW "analyst: [easy]", "job:3: analyst is a list"},
        {NARROW "games: 500000001", "job:3: games is 500000001; use 500000000 at most"},
        {NARROW "plies_after_book: -1", "job:3: plies_after_book is -1"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        job_text_expect_refusal(CASES[i][0], NULL, CASES[i][1]);
}

TEST(trees_from_a_folder_are_left_out_of_a_mode_that_they_cannot_play) {
    expect_take(FOLDER "modes: [specific-defense, hybrid]", "'modes':['hybrid']");
}

TEST(a_round_has_a_game_of_every_cell) {
    Job *job = job_text_read(KIND "trees: caro-kann\ndeviation_probability: [0.1, 0.5]\ngames: 7\n"
                                  "defenses: advance\nfallback: hard\nanalyst: easy",
                             NULL);
    assert_int_equal(job->kind->size(job).games, 28);
    const char *const whites[] = {"fallback", "opponent", "opponent", "opponent"};
    for (int number = 1; number <= 28; number++) {
        Item item = job->kind->plan(job, number);
        assert_true(item.cell == (number - 1) % 4 + 1 && item.round == (number - 1) / 4);
        assert_string_equal(job->players[item.players[COLOR_WHITE]].name, whites[item.cell - 1]);
        assert_string_equal(job->players[item.players[COLOR_BLACK]].name, "learner");
        assert_string_equal(job->players[item.players[SEAT_ANALYST]].name, "analyst");
    }
    job_free(job);
}

static void expect_refusal(const Job *job, const Game *game, GameRow row, const char *part) {
    Error err;
    assert_false(job->kind->check(job, game, &row, &err));
    assert_contains(err.text, part);
}

TEST(a_record_must_be_what_the_mode_and_seed_call_for) {
    Job *job =
        job_text_read(NARROW "seed: 1\nopponent: random\nanalyst: easy\nplies_after_book: 2", NULL);
    Pulse pulse = {0};
    Referee *referee = referee_new(&pulse);
    Item item = job->kind->plan(job, 1);
    Record record;
    Error err;
    assert_int_equal(job->kind->play(job, &item, NULL, referee, &record, &err), PLAYER_OK);
    assert_true(record.analysis_count == 2 && record.analyses[0].ply == 5 &&
                record.analyses[1].ply == 7);
    Game *game = referee_game(referee);
    const GameRow honest = {.item = item,
                            .outcome = record.outcome,
                            .book_plies = 5,
                            .start_position = record.start_position,
                            .sources = record.sources,
                            .analysis_count = 2,
                            .analyses = (RowAnalysis[]){{.ply = 5}, {.ply = 7}}};
    GameRow row = honest;
    assert_true(job->kind->check(job, game, &row, &err));
    assert_string_equal(row.opening_name, "Narrow");

    row = honest, row.start_position = "8/8/8/8/8/8/8/K1k5 w - - 0 1";
    expect_refusal(job, game, row, "root");
    row = honest, row.sources = NULL;
    expect_refusal(job, game, row, "no sources");
    row = honest, row.sources = (uint8_t[]){1, 1, 1, 1, 1, SOURCE_PLAYER, SOURCE_PLAYER};
    expect_refusal(job, game, row, "ply 6 is not");
    row = honest, row.book_plies = 4;
    expect_refusal(job, game, row, "plies of book");
    row = honest, row.analyses = (RowAnalysis[]){{.ply = 4}, {.ply = 7}};
    expect_refusal(job, game, row, "analyses");
    game_copy_plies(game, game, 6);
    expect_refusal(job, game, honest, "unfinished");
    game_copy_plies(game, game, 1);
    assert_true(game_play_line(game, "h6", &err));
    expect_refusal(job, game, honest, "ply 2 is not");
    referee_free(referee);
    job_free(job);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_written_out),
        cmocka_unit_test(a_learner_or_fallback_without_a_bot_is_the_opponent_with_changes),
        cmocka_unit_test(mistakes_are_refused_with_their_line),
        cmocka_unit_test(trees_from_a_folder_are_left_out_of_a_mode_that_they_cannot_play),
        cmocka_unit_test(a_round_has_a_game_of_every_cell),
        cmocka_unit_test(a_record_must_be_what_the_mode_and_seed_call_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
