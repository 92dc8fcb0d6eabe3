#include "jobs/job.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "kinds/kinds.h"
#include "tests/support/job_text.h"
#include "tests/support/test.h"

#define PLAYERS "players: [easy, random]\n"
/* What follows is on line 2, and belongs to the first player. */
#define PLAYER(keys) "players:\n  - {bot: easy, " keys "}\n  - random\n"

static const char FULL_JOB[] =
    "name: \"Zoë's \\\"test\\\"\"\n"
    "kind: tournament\n"
    "game: chess960\n"
    "seed: 9007199254740991\n"
    "rounds: 5\n"
    "format: gauntlet\n"
    "colors: fixed\n"
    "each: {tc: 40/1:30+0.25, depth: 9}\n"
    "players:\n"
    "  - hard\n"
    "  - bot: hard\n"
    "    tc: none\n"
    "    movetime: 1.5s\n"
    "  - {name: dev, bot: medium, depth: 2, nodes: 5000, timemargin: 20ms}\n"
    "openings: {file: /books/a.epd, order: sequential, plies: 16}\n"
    "adjudication: {max_plies: 500}\n";

static const char FULL_JSON[] =
    "{\"name\":\"Zoë's \\\"test\\\"\",\"kind\":\"tournament\",\"game\":\"chess960\","
    "\"seed\":9007199254740991,\"games\":10,\"format\":\"gauntlet\",\"colors\":\"fixed\","
    "\"players\":[{\"name\":\"hard\",\"bot\":\"hard\",\"tc\":\"40/90+0.25\",\"depth\":9},"
    "{\"name\":\"hard-2\",\"bot\":\"hard\",\"movetime\":\"1500ms\",\"depth\":9},"
    "{\"name\":\"dev\",\"bot\":\"medium\",\"tc\":\"40/90+0.25\",\"depth\":2,\"nodes\":5000,"
    "\"timemargin\":\"20ms\"}],"
    "\"openings\":{\"file\":\"/books/a.epd\",\"order\":\"sequential\",\"plies\":16},"
    "\"adjudication\":{\"max_plies\":500}}";

static void expect_full_job(Job *job) {
    REQUIRE(job);
    assert_string_equal(job->name, "Zoë's \"test\"");
    assert_string_equal(job->rules->name, "chess960");
    assert_int_equal(job->seed, JOB_SEED_MAX);
    assert_false(job->seed_was_drawn);
    assert_int_equal(job->games, 10);
    assert_int_equal(job->player_count, 3);
    assert_int_equal(job->players[0].limits.tc.base_ms, 90000);
    assert_false(limits_have_tc(&job->players[1].limits));
    assert_int_equal(job->players[1].limits.movetime_ms, 1500);
    assert_string_equal(job->players[2].bot->name, "medium");
    assert_int_equal(job->players[2].limits.depth, 2);
    assert_int_equal(job->players[2].limits.nodes, 5000);
    assert_int_equal(job->players[2].limits.timemargin_ms, 20);
    assert_int_equal(job->openings.source, OPENINGS_BOOK);
    assert_int_equal(job->openings.order, ORDER_SEQUENTIAL);
    assert_int_equal(job->openings.plies, 16);
    assert_int_equal(job->adjudication.max_plies, 500);
    char *json = job_to_json(job);
    assert_string_equal(json, FULL_JSON);
    free(json);
    job_free(job);
}

static void refused(const char *text, const char *start) {
    job_text_expect_refusal(text, NULL, start);
}

/* The job's JSON holds `part`, and comes back the same after it is stored. */
static void gives(const char *text, const char *part) {
    Job *job = job_text_read(text, NULL);
    char *json = job_to_json(job);
    assert_contains(json, part);
    Error err = {0};
    Job *stored = job_from_json(json, strlen(json), KINDS, &err);
    assert_string_equal(err.text, "");
    char *again = job_to_json(stored);
    assert_string_equal(again, json);
    free(again);
    job_free(stored);
    free(json);
    job_free(job);
}

TEST(every_key_is_read_from_yaml_from_json_and_from_storage) {
    Error err = {0};
    expect_full_job(job_text_read(FULL_JOB, NULL));
    expect_full_job(job_text_read(FULL_JSON, NULL));
    expect_full_job(job_from_json(FULL_JSON, strlen(FULL_JSON), KINDS, &err));
}

TEST(players_alone_make_a_job) {
    Job *job = job_text_read(PLAYERS, NULL), *other = job_text_read(PLAYERS, NULL);
    assert_true(job->seed_was_drawn);
    assert_true(job->seed <= JOB_SEED_MAX);
    assert_int_not_equal(job->seed, other->seed);
    assert_int_equal(job->openings.source, OPENINGS_RANDOM);
    assert_int_equal(job->openings.random_plies, job->rules->default_random_plies);
    job_free(other);
    job_free(job);
    gives(PLAYERS, "\"kind\":\"tournament\",\"game\":\"chess\"");
    gives(PLAYERS, "\"games\":100,\"format\":\"round-robin\",\"colors\":\"alternate\"");
    gives(PLAYERS "each:\nadjudication:\nseed: null\n", "\"adjudication\":{}");
}

TEST(games_are_rounded_up_to_whole_rounds) {
    gives(PLAYERS "games: 1", "\"games\":2,");
    gives(PLAYERS "games: 7\ncolors: fixed", "\"games\":7,");
    gives("players: [easy, easy, easy]", "\"games\":102,");
    gives("players: [easy, easy, easy]\ngames: 13", "\"games\":18,");
    gives("players: [easy, easy, easy]\ngames: 13\nformat: gauntlet", "\"games\":16,");
}

TEST(whole_numbers_are_read_as_people_write_them_but_never_guessed) {
    gives(PLAYERS "games: 10_000", "\"games\":10000,");
    gives(PLAYERS "games: 2.5e4", "\"games\":25000,");
    gives(PLAYERS "games: '010'", "\"games\":10,");
    gives(PLAYERS "games: 10.0", "\"games\":10,");
    refused(PLAYERS "games: 10.000", "job:2: games is \"10.000\"; use a whole number");
    refused(PLAYERS "games: 10,000", "job:2: games is \"10,000\"; use a whole number");
    refused(PLAYERS "games: 15e-1", "job:2: games is \"15e-1\"; use a whole number");
}

TEST(openings_come_in_four_forms) {
    gives(PLAYERS "openings: none", "\"openings\":\"none\"");
    gives(PLAYERS "openings: {random_plies: 0}", "\"openings\":\"none\"");
    gives(PLAYERS "openings: {random_plies: 3}", "\"openings\":{\"random_plies\":3}");
    gives(PLAYERS "openings: /a.epd", "\"openings\":{\"file\":\"/a.epd\",\"order\":\"random\"}");
}

TEST(a_suffix_steps_over_names_that_are_written_out) {
    Job *job = job_text_read("players: [easy, easy, {bot: hard, name: easy-2}, easy]", NULL);
    const char *const names[] = {"easy", "easy-3", "easy-2", "easy-4"};
    for (int i = 0; i < 4; i++) assert_string_equal(job->players[i].name, names[i]);
    job_free(job);
}

TEST(each_can_name_the_bot) {
    gives("each: {bot: medium}\nplayers: [{depth: 1}, easy]",
          "[{\"name\":\"medium\",\"bot\":\"medium\",\"depth\":1},{\"name\":\"easy\",\"bot\":"
          "\"easy\"}]");
}

TEST(an_unknown_word_gets_its_line_and_the_nearest_known_one) {
    refused("players:\n  - easy\n  - bot: hard\n    node: 5\n",
            "job:4: unknown key \"node\"; did you mean \"nodes\"?");
    refused(PLAYERS "colours: fixed", "job:2: unknown key \"colours\"; did you mean \"colors\"?");
    refused(PLAYERS "each:\n  name: a", "job:3: unknown key \"name\"; use bot, command,");
    refused(PLAYERS "openings:\n  files: a",
            "job:3: unknown key \"files\"; did you mean \"file\"?");
    refused(PLAYERS "adjudication:\n  maxplies: 5",
            "job:3: unknown key \"maxplies\"; did you mean");
    refused(PLAYERS "each: {depth=4}", "job:2: unknown key \"depth=4\"; write key: value");
    refused(PLAYERS "seed\xC2\xA0: 1", "job:2: unknown key \"seed\xC2\xA0\"; it holds a no-break");
    refused("players: [easy, {command: x, depth: 1, options: {Move\u00A0Overhead: 1}}]",
            "job:1: \"Move\u00A0Overhead\" holds a no-break space");
    refused(PLAYERS "kind: swiss", "job:2: kind cannot be \"swiss\"; use tournament");
    refused(PLAYERS "game: ches", "job:2: unknown game \"ches\"; did you mean \"chess\"?");
    refused(PLAYERS "format: roundrobin",
            "job:2: format cannot be \"roundrobin\"; did you mean \"round-robin\"?");
    refused(PLAYERS "colors: white",
            "job:2: colors cannot be \"white\"; use alternate, fixed or unpaired");
    refused(PLAYERS "openings: {file: a, order: up}",
            "job:2: order cannot be \"up\"; use random or");
    refused("players:\n  - easy\n  - hrad\n",
            "job:3: chess has no bot \"hrad\"; did you mean \"hard\"?");
    refused("{\n\"players\": [\"easy\", \"easy\"],\n\"sed\": 1}", "job:3: unknown key \"sed\"");
}

TEST(a_value_of_the_wrong_shape_gets_its_line) {
    refused("", "job:1: this is not a job");
    refused("# Players\n- easy\n- hard\n", "job:2: this is not a job");
    refused("seed: 1\n", "job:1: there are no players");
    refused("seed: 1\nplayers: easy, hard\n", "job:2: players is not a list");
    refused("players:\n  - easy\n  -\n", "job:3: an entry of players has no value");
    refused("players:\n  - easy\n  - [hard]\n", "job:3: an entry of players is a list");
    refused("players:\n  - easy\n  - name: a\n", "job:3: this player names no bot");
    refused(PLAYERS "games:\nseed: 1", "job:2: games has no value");
    refused(PLAYERS "seed: {a: 1}", "job:2: seed is a map; give it a single value");
    refused(PLAYERS "each: 5", "job:2: each is a single value; give it keys");
    refused(PLAYERS "openings:\n  - a.epd", "job:2: openings is a list; give it keys, like {file:");
    refused(PLAYERS "openings:\n", "job:2: openings has no value");
    refused(PLAYERS "openings: \"books\\new.epd\"", "job:2: openings holds a control character");
    refused(PLAYER("tc: blitz"), "job:2: tc \"blitz\" is not a time control");
    refused(PLAYER("movetime: 100"), "job:2: movetime 100 has no unit; write 100ms");
    refused("each: {depth: x}\nplayers: [{bot: easy, depth: 1}, {bot: easy, depth: 1}]",
            "job:1: depth is \"x\"");
}

TEST(keys_that_contradict_each_other_are_refused) {
    refused(PLAYERS "games: 2\nrounds: 1", "job:3: rounds cannot go with games");
    refused(PLAYERS "openings:\n  file: a\n  random_plies: 2",
            "job:4: random_plies cannot go with");
    refused(PLAYERS "openings:\n  plies: 2", "job:3: plies is for a book; add its file");
    refused(PLAYERS "openings:\n  order: random", "job:3: order is for a book; add its file");
}

TEST(a_name_is_printable_and_cannot_be_taken_for_another_run) {
    refused(PLAYERS "name: 12", "job:2: name is \"12\", but a number or \"last\" picks a run");
    refused(PLAYERS "name: -3", "job:2: name is \"-3\", but");
    refused(PLAYERS "name: last", "job:2: name is \"last\", but");
    refused(PLAYERS "name: ' '", "job:2: name is blank");
    refused(PLAYER("name: \"a\\e[2J\""), "job:2: name holds a line break or another control");
    gives(PLAYERS "name: 1.5", "{\"name\":\"1.5\"");
}

TEST(numbers_pass_at_their_limits_and_not_beyond) {
    static const struct {
        const char *before, *key, *after;
        long long least, most;
    } cases[] = {
        {PLAYERS, "seed", "", 0, 9007199254740991},
        {PLAYERS, "games", "\ncolors: fixed", 1, 1000000000},
        {"players: [easy, easy, easy]\n", "games", "", 1, 999999996},
        {PLAYERS, "rounds", "", 1, 500000000},
        {PLAYERS "each: {", "depth", "}", 1, 250},
        {PLAYERS "each: {", "nodes", "}", 1, 1000000000000000},
        {PLAYERS "openings: {", "random_plies", "}", 0, 40},
        {PLAYERS "openings: {file: a, ", "plies", "}", 1, 1000},
        {PLAYERS "adjudication: {", "max_plies", "}", 1, 10000},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        long long least = cases[i].least, most = cases[i].most;
        const long long values[] = {least, most, least - 1, most + 1};
        for (size_t j = 0; j < COUNT_OF(values); j++) {
            char *text = memory_format("%s%s: %lld%s", cases[i].before, cases[i].key, values[j],
                                       cases[i].after);
            char *fault = memory_format("job:2: %s is %lld; use %lld %s", cases[i].key, values[j],
                                        j == 2 ? least : most, j == 2 ? "or more" : "at most");
            if (j < 2)
                gives(text, "\"players\"");
            else
                refused(text, fault);
            free(fault);
            free(text);
        }
    }
    refused(PLAYER("movetime: 0"), "job:2: movetime is 0; use 1ms or more");
}

TEST(a_job_has_from_2_to_256_players) {
    refused("players: [easy]", "job:1: players lists 1; use 2 or more");
    Buffer text = {0};
    buffer_add_text(&text, "players:\n");
    for (int i = 0; i < 256; i++) buffer_add_text(&text, "- easy\n");
    gives(buffer_text(&text), "\"easy-256\"");
    buffer_add_text(&text, "- easy\n");
    refused(buffer_text(&text), "job:1: players lists 257; use 256 at most");
    buffer_free(&text);
}

/* Puts so many letters in place of each `@`. `fault` is NULL for a sound job. */
static void expect_with_length(const char *pattern, int length, const char *fault) {
    Buffer text = {0};
    for (; *pattern; pattern++)
        for (int i = 0; i < (*pattern == '@' ? length : 1); i++)
            buffer_add(&text, *pattern == '@' ? "x" : pattern, 1);
    if (fault)
        refused(buffer_text(&text), fault);
    else
        gives(buffer_text(&text), "xxx");
    buffer_free(&text);
}

TEST(names_and_paths_pass_at_their_longest_and_not_beyond) {
    static const char twins[] = "players:\n- {bot: easy, name: @}\n- {bot: easy, name: @}";
    expect_with_length(PLAYERS "name: @", 200, NULL);
    expect_with_length(PLAYERS "name: @", 201, "job:2: name is 201 bytes long; use 200 at most");
    expect_with_length(PLAYER("name: @"), 100, NULL);
    expect_with_length(PLAYER("name: @"), 101, "job:2: name is 101 bytes long; use 100 at most");
    expect_with_length(twins, 98, NULL);
    expect_with_length(twins, 99, "job:3: this name is taken, and too long for a suffix");
    expect_with_length(PLAYERS "openings: @", 4095, NULL);
    expect_with_length(PLAYERS "openings: @", 4096, "job:2: openings is too long");
}

static void expect_stored_refusal(const char *json, const char *cause) {
    Error err = {0};
    assert_null(job_from_json(json, strlen(json), KINDS, &err));
    assert_contains(err.text, cause);
}

TEST(a_stored_job_leaves_nothing_to_chance) {
#define STORED "{\"players\":[\"easy\",\"easy\"],"
    expect_stored_refusal(STORED "\"name\":\"a\"}",
                          "the stored job: it lacks its name or its seed");
    expect_stored_refusal(STORED "\"seed\":1}", "it lacks its name or its seed");
    expect_stored_refusal(STORED "\"name\":\"a\",\"seed\":1,\"games\":3}", "not whole rounds");
    expect_stored_refusal(STORED "\"seed\":1,\"seed\":2}", "not valid JSON: duplicate");
    expect_stored_refusal(STORED "\"name\":\"a\\u0000\"}", "holds a NUL character");
    expect_stored_refusal("[]", "this is not a job");
}

/* Changes, adds or drops a few bytes. */
static void damage(Buffer *text, const char *sound, Rng *rng) {
    static const char marks[] = "{}[]:,\"'\\&*!<-#0123456789e. \t\n\xFF";
    size_t length = strlen(sound);
    for (size_t i = 0; i < length; i++) {
        uint32_t fate = rng_below(rng, 2 * (uint32_t)length);
        if (fate == 0 || fate == 1) buffer_add_char(text, marks[rng_below(rng, sizeof marks)]);
        if (fate != 0 && fate != 2) buffer_add_char(text, sound[i]);
    }
}

TEST(damaged_jobs_are_refused_or_survive_a_round_trip) {
    enum { SEED = 20, TRIES = 4000 };
    print_message("seed %d\n", SEED);
    Rng rng = {SEED};
    int survivors = 0;
    for (int i = 0; i < TRIES; i++) {
        Buffer text = {0};
        Error err = {0};
        damage(&text, i % 2 ? FULL_JSON : FULL_JOB, &rng);
        Job *job = i % 2 ? job_from_json(text.data, text.length, KINDS, &err)
                         : job_text_try(buffer_text(&text), NULL, &err);
        assert_int_equal(err.kind, job ? ERROR_NONE : ERROR_INPUT);
        if (job) {
            char *json = job_to_json(job);
            gives(json, "\"players\"");
            free(json);
            survivors++;
        }
        job_free(job);
        buffer_free(&text);
    }
    assert_in_range(survivors, TRIES / 10, TRIES - TRIES / 10);
}

TEST(scores_adjudicate_once_a_threshold_and_a_count_are_given) {
#define RULES(keys) PLAYERS "adjudication: {" keys "}"
    job_text_expect_take(
        job_text_read(RULES("draw: {score: 0, moves: 8}, resign: {score: 600, moves: 3}"), NULL),
        "{'resign':{'score':600,'moves':3,'two_sided':false},'draw':{'score':0,'moves':8,'after':0}"
        "}");
    gives(RULES("resign: {score: 1, moves: 1, two_sided: yes}"), "\"two_sided\":true}}");
    gives(RULES("resign: none, draw: {score: 1, moves: 1, after: 34}"), "\"after\":34}}");
    refused(RULES("resign: {score: 600}"), "job:2: resign needs a score, in hundredths of a");
    refused(RULES("resign: 600"), "job:2: resign is a single value");
    refused(RULES("resign: {score: -600, moves: 3}"), "job:2: score is -600; use 0 or more");
    refused(RULES("draw: {score: 10, moves: 0}"), "job:2: moves is 0; use 1 or more");
    refused(RULES("resign: {score: 1, moves: 1, two_sided: 2}"),
            "job:2: two_sided is \"2\"; use true or false");
}

TEST(a_book_may_be_started_further_on) {
    gives(PLAYERS "openings: {file: /a, start: 7}", "\"random\",\"start\":7}");
    refused(PLAYERS "openings: {file: /a, start: 0}", "job:2: start is 0; use 1 or more");
    refused(PLAYERS "openings: {start: 2}", "job:2: start is for a book");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_read_from_yaml_from_json_and_from_storage),
        cmocka_unit_test(players_alone_make_a_job),
        cmocka_unit_test(games_are_rounded_up_to_whole_rounds),
        cmocka_unit_test(whole_numbers_are_read_as_people_write_them_but_never_guessed),
        cmocka_unit_test(openings_come_in_four_forms),
        cmocka_unit_test(a_suffix_steps_over_names_that_are_written_out),
        cmocka_unit_test(each_can_name_the_bot),
        cmocka_unit_test(an_unknown_word_gets_its_line_and_the_nearest_known_one),
        cmocka_unit_test(a_value_of_the_wrong_shape_gets_its_line),
        cmocka_unit_test(keys_that_contradict_each_other_are_refused),
        cmocka_unit_test(a_name_is_printable_and_cannot_be_taken_for_another_run),
        cmocka_unit_test(numbers_pass_at_their_limits_and_not_beyond),
        cmocka_unit_test(a_job_has_from_2_to_256_players),
        cmocka_unit_test(names_and_paths_pass_at_their_longest_and_not_beyond),
        cmocka_unit_test(a_stored_job_leaves_nothing_to_chance),
        cmocka_unit_test(damaged_jobs_are_refused_or_survive_a_round_trip),
        cmocka_unit_test(scores_adjudicate_once_a_threshold_and_a_count_are_given),
        cmocka_unit_test(a_book_may_be_started_further_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
