#include "tests/support/job_text.h"
#include "tests/support/test.h"

#include <stdlib.h>

#define SETS(...) (&(JobOverrides){.sets = (const char *const[]){__VA_ARGS__, NULL}})

static const char JOB[] = "seed: 1\n"
                          "rounds: 2\n"
                          "players:\n"
                          "  - hard\n"
                          "  - hard\n"
                          "  - &dev {name: dev, bot: medium, depth: 3}\n"
                          "  - {<<: *dev, name: dev.1}\n"
                          "openings: {random_plies: 4}\n";

static void expect_from(const char *text, const JobOverrides *overrides, const char *part) {
    job_text_expect_take(job_text_read(text, overrides), part);
}

static void expect(const JobOverrides *overrides, const char *part) {
    expect_from(JOB, overrides, part);
}

static void refused(const JobOverrides *overrides, const char *start) {
    job_text_expect_refusal(JOB, overrides, start);
}

TEST(games_and_rounds_replace_each_other) {
    expect(&(JobOverrides){.games = "36"}, "'games':36,");
    expect(SETS("games=36"), "'games':36,");
    expect(SETS("games=36", "rounds=5"), "'games':60,");
}

TEST(the_last_set_wins_and_the_named_options_beat_it) {
    expect(SETS("seed=2", "seed=3"), "'seed':3,");
    JobOverrides both = *SETS("seed=2", "rounds=9");
    both.seed = "4";
    both.games = "12";
    expect(&both, "'seed':4,'games':12,");
}

TEST(a_player_is_found_by_name_or_by_position) {
    expect(SETS("players.hard.nodes=5"),
           "{'name':'hard','bot':'hard','nodes':5},{'name':'hard-2','bot':'hard'}");
    expect(SETS("players.hard-2.nodes=5"), "'hard'},{'name':'hard-2','bot':'hard','nodes':5}");
    expect(SETS("players.2.name=base"), "{'name':'base','bot':'hard'}");
    expect(SETS("players.dev.1.depth=7"), "'depth':3},{'name':'dev.1','bot':'medium','depth':7}");
    expect(SETS("players.4=easy"), "'depth':3},{'name':'easy','bot':'easy'}]");
    expect_from("players: [easy, {name: 1, bot: hard}]", SETS("players.1.depth=2"),
                "{'name':'1','bot':'hard','depth':2}");
}

TEST(a_change_to_an_anchor_leaves_its_aliases_alone) {
    expect(SETS("players.dev.depth=7"), "'depth':7},{'name':'dev.1','bot':'medium','depth':3}");
}

TEST(a_value_is_yaml_and_missing_maps_are_made) {
    expect(SETS("players=[easy,random]"), "[{'name':'easy','bot':'easy'},{'name':'random',");
    expect(SETS("each.tc=10+0.1"), "{'name':'hard','bot':'hard','tc':'10+0.1'}");
    expect(SETS("adjudication={max_plies: 80}"), "'adjudication':{'max_plies':80}");
    expect(SETS("players.dev.depth=null"), "{'name':'dev','bot':'medium'}");
    expect(SETS("name=a=b"), "'name':'a=b'");
}

TEST(one_source_of_openings_replaces_another) {
    expect(SETS("openings.file=a.epd"), "'openings':{'file':'a.epd','order':'random'}");
    expect(SETS("openings=none", "openings.file=a.epd"), "'openings':{'file':'a.epd',");
    expect(SETS("openings=a.epd", "openings.plies=6"),
           "{'file':'a.epd','order':'random','plies':6}");
    expect(SETS("openings={file: a, order: random, plies: 2}", "openings.random_plies=5"),
           "'openings':{'random_plies':5}");
}

TEST(a_mistake_names_the_option_that_made_it) {
    refused(&(JobOverrides){.games = "0"}, "--games: games is 0; use 1 or more");
    refused(&(JobOverrides){.seed = "x"}, "--seed: seed is \"x\"; use a whole number");
    refused(SETS("seed"), "--set seed is not KEY=VALUE");
    refused(SETS("=1"), "--set =1 is not KEY=VALUE");
    refused(SETS("seed="), "--set seed: seed has no value");
    refused(SETS("sed=1"), "--set sed: unknown key \"sed\"; did you mean \"seed\"?");
    refused(SETS("eahc.depth=1"), "--set eahc.depth: unknown key \"eahc\"; did you mean \"each\"?");
    refused(SETS("each..depth=1"), "--set each..depth: unknown key \"\"");
    refused(SETS("seed.x=1"), "--set seed.x: seed is a single value, with no keys under it");
    refused(SETS("players.dev.depth=0"), "--set players.dev.depth: depth is 0; use 1 or more");
    refused(SETS("players.deb.depth=1"),
            "--set players.deb.depth: players has no entry \"deb\"; did you mean \"dev\"?");
    refused(SETS("players.0.depth=1"), "--set players.0.depth: players has no entry \"0\"");
    refused(SETS("players.5.depth=1"),
            "--set players.5.depth: players has no entry \"5\"; use hard,");
    refused(SETS("players=[]", "players.1=easy"),
            "--set players.1: players has no entry \"1\"; it has 0");
    refused(SETS("players=[easy"), "--set players: the list that starts here lacks");
    job_text_expect_refusal("players:\n- easy\n- hrad", SETS("players.2.depth=1"),
                            "job:3: chess has no bot");
}

TEST(an_engine_is_changed_by_its_name_and_its_options_may_hold_dots) {
    static const char job[] = "each: {depth: 1, options: {Hash: 16, Threads: 1}}\n"
                              "players: [{command: /bin/dev}, {engine: sf}, hard]\n";
    expect_from(job, SETS("players.dev.options.Hash=64"),
                "'uci','options':{'Hash':64,'Threads':1},'depth':1},{'name':'sf','engine':'sf',"
                "'options':{'Hash':16,");
    expect_from(job,
                SETS("players.sf.options.v1.2=x", "players.sf.options.bot=a",
                     "players.sf.options.engine=b"),
                "'v1.2':'x','bot':'a','engine':'b'}");
    expect_from(job, SETS("players.hard.command=/bin/x"), "{'name':'x','command':'/bin/x',");
    expect_from(job, SETS("players.dev.engine=y"), "{'name':'y','engine':'y',");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_and_rounds_replace_each_other),
        cmocka_unit_test(the_last_set_wins_and_the_named_options_beat_it),
        cmocka_unit_test(a_player_is_found_by_name_or_by_position),
        cmocka_unit_test(a_change_to_an_anchor_leaves_its_aliases_alone),
        cmocka_unit_test(a_value_is_yaml_and_missing_maps_are_made),
        cmocka_unit_test(one_source_of_openings_replaces_another),
        cmocka_unit_test(a_mistake_names_the_option_that_made_it),
        cmocka_unit_test(an_engine_is_changed_by_its_name_and_its_options_may_hold_dots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
