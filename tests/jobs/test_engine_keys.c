#include "jobs/engine_keys.h"

#include "base/memory.h"
#include "jobs/player_spec.h"
#include "tests/support/job_text.h"
#include "tests/support/test.h"

#include <unistd.h>

/* What follows is on line 2, and belongs to the first player. */
#define PLAYER(keys) "players:\n  - {depth: 1, " keys "}\n  - easy\n"

static void gives(const char *text, const char *part) {
    job_text_expect_take(job_text_read(text, NULL), part);
}

static void refused(const char *text, const char *start) {
    job_text_expect_refusal(text, NULL, start);
}

TEST(every_key_of_an_engine_is_kept) {
    gives(PLAYER("command: /opt//sf/./a.exe, args: [-x, '', b c], dir: /tmp/, env: {A: b}, "
                 "options: {Z: 1, A: 007, Clear Hash: '', On: true, Off: ~}, restart: true, "
                 "repeatable: true, any_build: true, timeout: 2m, startup: 5s"),
          "[{'name':'a.exe','command':'/opt/sf/a.exe','args':['-x','','b c'],'protocol':'uci',"
          "'dir':'/tmp','env':{'A':'b'},'options':{'Z':1,'A':'007','Clear Hash':'','On':true},"
          "'restart':true,'repeatable':true,'any_build':true,'depth':1,'timeout':'120000ms',"
          "'startup':'5000ms'},");
}

TEST(a_path_is_stored_whole_and_a_bare_name_stays_bare) {
    const char *const sets[] = {"players.1.command=./bin/../sf", "players.1.dir=.", NULL};
    assert_int_equal(chdir("/usr"), 0);
    job_text_expect_take(job_text_read(PLAYER("command: a"), &(JobOverrides){.sets = sets}),
                         "'name':'sf','command':'/usr/bin/../sf','protocol':'uci','dir':'/usr',");
    gives(PLAYER("command: stockfish"), "{'name':'stockfish','command':'stockfish',");
}

TEST(each_gives_a_player_only_the_keys_that_suit_it) {
    gives("each: {nodes: 9, options: {A: 1, B: 2}, env: {E: e}, args: [x], timeout: 1s}\n"
          "players: [{command: a, options: {C: 3, A: 4}, args: []}, {engine: b}, easy]",
          "[{'name':'a','command':'a','protocol':'uci','env':{'E':'e'},"
          "'options':{'A':4,'B':2,'C':3},'nodes':9,'timeout':'1000ms'},"
          "{'name':'b','engine':'b','options':{'A':1,'B':2},'nodes':9,'timeout':'1000ms'},"
          "{'name':'easy','bot':'easy','nodes':9}]");
    gives("each: {command: /a/sf}\nplayers: [{depth: 1}, {depth: 2}, {engine: e, depth: 3}]",
          "{'name':'sf-2','command':'/a/sf','protocol':'uci','depth':2},{'name':'e','engine':'e',");
}

TEST(the_players_view_gets_options_for_bots_and_engines) {
    Job *job = job_text_read(PLAYER("engine: a, options: {Hash: 64}"), NULL);
    json_t *engine = options_to_json(&job->players[0]), *bot = options_to_json(&job->players[1]);
    assert_int_equal(json_integer_value(json_object_get(engine, "Hash")), 64);
    assert_true(json_is_object(bot) && json_object_size(bot) == 0);
    json_decref(bot);
    json_decref(engine);
    job_free(job);
}

TEST(keys_that_do_not_suit_a_player_are_refused) {
    refused(PLAYER("command: a, engine: b"), "job:2: engine cannot go with command");
    refused(PLAYER("bot: easy, options: {A: 1}"), "job:2: options is for outside engines");
    refused(PLAYER("engine: a, args: [x]"), "job:2: args is for the worker's catalogue");
    refused(PLAYER("engine: a, env: {A: b}"), "job:2: env is for the worker's catalogue");
    refused(PLAYER("engine: a, dir: /"), "job:2: dir is for the worker's catalogue");
    refused(PLAYER("engine: a, protocol: uci"), "job:2: protocol is for the worker's catalogue");
    refused(PLAYER("command: a, protocol: xboard"), "job:2: chess has no protocol \"xboard\"");
    refused("players:\n- {command: a, timeout: 1s}\n- easy", "job:2: \"a\" has no limit; add tc,");
    refused("each: {args: x}\nplayers: [easy, easy]", "job:1: args is not a list");
}

TEST(values_of_the_wrong_shape_are_refused) {
    refused(PLAYER("command: engines/"), "job:2: command is \"engines/\", a folder");
    refused(PLAYER("command: [a, b]"), "job:2: command is a list");
    refused(PLAYER("command: a, options: [Hash]"), "job:2: options is not a map");
    refused(PLAYER("command: a, options: {Hash=16}"), "job:2: \"Hash=16\" is not a name and a");
    refused(PLAYER("command: a, options: {Hash: [1]}"), "job:2: Hash is a list");
    refused(PLAYER("command: a, env: {A=b: c}"), "job:2: \"A=b\" is not a name and a value");
}

TEST(nothing_that_reaches_an_engine_holds_a_control_character) {
    refused(PLAYER("engine: a, options: {A: \"1\\nquit\"}"), "job:2: A holds a line break");
    refused(PLAYER("engine: a, options: {\"A\\rquit\": 1}"),
            "job:2: a name in options is blank or");
    refused(PLAYER("command: a, args: [\"\\e\"]"), "job:2: an entry of args holds a line break");
    refused(PLAYER("command: a, env: {A: \"\\t\"}"), "job:2: A holds a line break");
    refused(PLAYER("command: \"a\\n\""), "job:2: command holds a line break");
    refused(PLAYER("engine: \"a\\n\""), "job:2: engine holds a line break");
}

/* Under `each`, a list or a map of `count` values of `size` bytes. `fault` is NULL if it passes. */
static void expect_size(const char *key, int count, int size, int players, const char *fault) {
    bool is_list = strcmp(key, "args") == 0;
    Buffer text = {0};
    buffer_add_format(&text, "each: {command: a, depth: 1, %s: %c", key, is_list ? '[' : '{');
    for (int i = 0; i < count; i++) {
        if (!is_list) buffer_add_format(&text, "k%d: ", i);
        buffer_add_format(&text, "%0*d, ", size, 7);
    }
    buffer_add_format(&text, "%c}\nplayers:\n", is_list ? ']' : '}');
    while (players--) buffer_add_text(&text, "- {}\n");
    if (fault)
        refused(buffer_text(&text), fault);
    else
        gives(buffer_text(&text), key);
    buffer_free(&text);
}

TEST(counts_and_sizes_pass_at_their_limits_and_not_beyond) {
    expect_size("args", 256, 256, 2, NULL);
    expect_size("args", 257, 1, 2, "job:1: args has 257 entries; use 256 at most");
    expect_size("args", 256, 257, 2, "job:1: args comes to 65792 bytes; use 65536 at most");
    expect_size("options", 1000, 1, 2, NULL);
    expect_size("env", 1, 4096, 2, NULL);
    expect_size("env", 1, 4097, 2, "job:1: k0 is 4097 bytes long; use 4096 at most");
    expect_size("options", 16, 4096, 2, "job:1: options comes to 65574 bytes");
    expect_size("options", 15, 4096, 20, "job: with each written out for every player");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_of_an_engine_is_kept),
        cmocka_unit_test(a_path_is_stored_whole_and_a_bare_name_stays_bare),
        cmocka_unit_test(each_gives_a_player_only_the_keys_that_suit_it),
        cmocka_unit_test(the_players_view_gets_options_for_bots_and_engines),
        cmocka_unit_test(keys_that_do_not_suit_a_player_are_refused),
        cmocka_unit_test(values_of_the_wrong_shape_are_refused),
        cmocka_unit_test(nothing_that_reaches_an_engine_holds_a_control_character),
        cmocka_unit_test(counts_and_sizes_pass_at_their_limits_and_not_beyond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
