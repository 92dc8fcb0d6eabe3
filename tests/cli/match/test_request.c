#include "cli/match/request.h"

#include "base/machine.h"
#include "base/memory.h"
#include "jobs/job_yaml.h"
#include "tests/support/job_text.h"
#include "tests/support/test.h"

#include <unistd.h>

enum { WORDS_MAX = 64 };

#define TWO "-engine cmd=/a -engine cmd=/b -each depth=1 "
/* The first engine has these words alone. */
#define FIRST(words) "-engine " words " -engine cmd=/b depth=1"

/* Spaces part the words, and `^` is a space within one. The request lasts until the next call. */
static MatchRequest *try_line(const char *line, Error *err) {
    static MatchRequest request;
    static char *text;
    match_request_clear(&request);
    free(text);
    text = memory_text(line);
    const char *words[WORDS_MAX];
    int count = 0;
    for (char *rest = NULL, *word = strtok_r(text, " ", &rest); word;
         word = strtok_r(NULL, " ", &rest)) {
        for (char *gap = word; (gap = strchr(gap, '^'));) *gap = ' ';
        words[count++] = word;
    }
    return match_request_read(words, count, &request, err) ? &request : NULL;
}

static MatchRequest *read_line(const char *line) {
    Error err = {0};
    MatchRequest *request = try_line(line, &err);
    assert_string_equal(err.text, "");
    REQUIRE(request);
    return request;
}

/* It does so by way of the printed job, too. */
static void gives(const char *line, const char *part) {
    MatchRequest *request = read_line(line);
    char *yaml = job_to_yaml(request->job, &(Error){0});
    assert_non_null(yaml);
    job_text_expect_take(job_text_read(yaml, NULL), part);
    free(yaml);
    job_text_expect_take(request->job, part);
    request->job = NULL;
}

static void refused(const char *line, const char *part) {
    Error err = {0};
    if (try_line(line, &err)) fail_msg("this passed: %s", line);
    assert_int_equal(err.kind, ERROR_INPUT);
    assert_contains(err.text, part);
}

TEST(the_defaults_are_those_of_fastchess) {
    gives(TWO, "'games':4,'format':'round-robin','colors':'alternate'");
    gives(TWO, "'openings':'none','adjudication':{}}");
    gives(TWO "-openings file=/dev/null", "{'file':'/dev/null','order':'sequential'}");
    gives(
        TWO "-draw score=5 -resign twosided=true",
        "{'resign':{'score':0,'moves':1,'two_sided':true},'draw':{'score':5,'moves':1,'after':0}}");
    const MatchRequest *request = read_line(TWO);
    assert_int_equal(request->concurrency, 1);
    assert_int_equal(request->rating_interval, 10);
    assert_null(request->pgn.path);
}

TEST(rounds_and_games_multiply) {
    gives(TWO "-rounds 50 -repeat", "'games':100,");
    gives(TWO "-rounds 50 -games 1 -repeat", "'games':100,");
    gives(TWO "-rounds 5 -games 1", "'games':5,'format':'round-robin','colors':'unpaired'");
    gives(TWO "-rounds 5 -repeat 1 -noswap", "'games':5,'format':'round-robin','colors':'fixed'");
    gives(TWO "-engine cmd=/c -rounds 5 -tournament round-robin", "'games':30,");
    gives(TWO "-engine cmd=/c -engine cmd=/d -tournament gauntlet -seeds 2",
          "'games':20,'format':'gauntlet','seeds':2,");
    refused(TWO "-games 100 -repeat", "-games 100: an opening is played once or twice; for 100 "
                                      "games write -rounds 50 -games 2");
    refused(TWO "-noswap", "-noswap: the two games of a pair always swap colours");
}

TEST(the_other_flags_become_the_jobs_keys) {
    gives(TWO "-variant fischerandom -srand 18446744073709551615",
          "'game':'chess960','seed':9007199254740991,");
    gives(TWO "-maxmoves 40 -draw movenumber=34 movecount=8 score=20",
          "{'draw':{'score':20,'moves':8,'after':34},'max_plies':80}");
    gives(TWO "-maxmoves 0", "'adjudication':{}");
    gives(TWO "-openings file=/dev/null format=pgn order=random plies=8 start=3 policy=round",
          "'order':'random','plies':8,'start':3}");
    gives(TWO "-openings file=/dev/null plies=9999", "'order':'sequential'}");
    gives(TWO "-sprt elo0=-1.5 elo1=4 alpha=0.01 beta=0.1 model=logistic -rounds 9",
          "'sprt':{'elo0':-1.5,'elo1':4.0,'alpha':0.01,'beta':0.1,'model':'logistic'}");
    gives(TWO "-startup-ms 2500", "'startup':'2500ms'}");
    gives(TWO "-recover -force-concurrency -autosaveinterval 0 -scoreinterval 5 -report penta=true "
              "-output format=fastchess",
          "'games':4,");
    assert_int_equal(read_line(TWO "-concurrency 0")->concurrency, machine_cores());
}

TEST(an_engines_limits_are_in_fastchesss_units) {
    gives(FIRST("cmd=/a st=0.25 timemargin=40 nodes=9 plies=3 restart=on proto=uci"),
          "'restart':true,'movetime':'250ms','depth':3,'nodes':9,'timemargin':'40ms'}");
    gives(FIRST("cmd=/a tc=40/1:30+0.5 nodes=0 restart=auto"), "'uci','tc':'40/90+0.5'}");
    gives(FIRST("cmd=/a tc=inf/8+0.08"), "'tc':'8+0.08'}");
    gives(FIRST("cmd=/a tc=inf st=1s"), "'uci','movetime':'1000ms'}");
    refused(FIRST("cmd=/a tc=inf"), "-engine number 1: it has no limit");
    refused(FIRST("cmd=/a tc=1 st=1"), "-engine number 1: it has both tc and st");
    refused(FIRST("cmd=/a st=100ms"), "-engine st=100ms: use a number");
    refused(FIRST("cmd=/a tc=blitz"), "-engine tc=blitz: tc \"blitz\" is not a time control");
}

TEST(each_has_the_last_word_wherever_it_stands) {
    gives("-each depth=2 option.Hash=8 " FIRST("cmd=/a depth=5 option.Hash=4 option.Clear^Hash="),
          "'options':{'Hash':8,'Clear Hash':''},'depth':2},");
}

TEST(arguments_are_split_as_a_shell_would_and_never_expanded) {
    gives(FIRST("cmd=/a depth=1 args=-x^^\"b^c\"^'$HOME'^d\\^e^''^null^~^#^a:^*"),
          "'args':['-x','b c','$HOME','d e','','null','~','#','a:','*']");
    gives(FIRST("cmd=/a depth=1 arg=-x arg=b^c"), "'args':['-x','b c']");
    refused(FIRST("cmd=/a depth=1 args=\"a"), "a quote is not closed");
}

TEST(programs_are_found_and_named_as_in_fastchess) {
    assert_int_equal(chdir("/usr"), 0);
    gives(FIRST("cmd=./sf.exe dir=games depth=1"), "{'name':'sf','command':'/usr/games/sf.exe',");
    gives(FIRST("cmd=/opt/sf dir=games depth=1"),
          "'command':'/opt/sf','protocol':'uci','dir':'/usr/games'");
    gives(FIRST("cmd=env dir=/dev depth=1"), "'command':'env',");
    gives(FIRST("cmd=env dir=bin depth=1"), "'command':'/usr/bin/env',");
    gives(TWO "-engine cmd=/x/a -engine cmd=/y/a.1", "{'name':'a_3','command':'/y/a.1',");
    assert_int_equal(chdir("/usr/bin"), 0);
    gives(FIRST("cmd=env depth=1"), "'command':'env',");
    assert_int_equal(setenv("PATH", "/nowhere", 1), 0);
    gives(FIRST("cmd=env depth=1"), "'command':'/usr/bin/env',");
}

TEST(the_run_is_named_for_its_event_or_its_engines) {
    gives(TWO, "{'name':'a-vs-b',");
    gives(TWO "-event My test", "{'name':'My test',");
    gives(TWO "-event 2024", "{'name':'a-vs-b',");
    gives(TWO "-engine cmd=/c", "{'name':'match',");
}

TEST(pgnout_comes_in_both_runners_forms) {
    const PgnOrder *order = &read_line(TWO "-pgnout a.pgn fi")->pgn;
    assert_string_equal(order->path, "a.pgn");
    assert_true(order->append && !order->style.nodes);
    order = &read_line(TWO "-pgnout notation=san file=b append=false nodes=true pv=false")->pgn;
    assert_string_equal(order->path, "b");
    assert_true(!order->append && order->style.nodes && !order->style.seldepth);
    assert_contains(read_line(TWO "-pgnout")->pgn.path, "arbiter_2");
}

TEST(what_cannot_be_obeyed_is_refused_by_name) {
    static const char *const LINES[] = {
        "-tb",
        "-log",
        "-config",
        "-epdout",
        "-reverse",
        "-wait",
        "-use-affinity",
        "-strict",
        "-debug",
        "-quick",
        "-round",
        "-",
        "-recover yes",
        "-each ponder",
        "-each conf=sf",
        "-each proto=xboard",
        "-each restart=maybe",
        "-each nodes",
        "-each nodes=",
        "-each option.=1",
        "-output format=cutechess",
        "-pgnout notation=uci",
        "-pgnout pv=true",
        "-pgnout match_line=a",
        "-openings policy=default",
        "-openings format=bin",
        "-tournament knockout",
        "-variant atomic",
        "-draw moves=3",
        "-draw movecount=0",
        "-resign score=-1",
        "-resign",
        "-rounds 0",
        "-rounds",
        "-seeds 2",
        "-srand -1",
        "-srand 18446744073709551616",
        "-concurrency two",
        "-event",
        "-maxmoves 5001",
        "-ratinginterval -1",
        "-report penta=maybe",
    };
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        char *line = memory_format(TWO "%s", LINES[i]);
        refused(line, LINES[i]);
        free(line);
    }
    refused(TWO "-round 5", "did you mean \"-rounds\"?");
    refused(TWO "-pgnout a.pgn min", "-pgnout: \"min\" is not supported");
    refused(TWO "-rounds 9 -sprt elo0=0 elo1=5 model=bayesian", "-sprt model=bayesian: ");
    refused(TWO "-openings order=random", "-openings: it has no book");
    refused(TWO "-site \xFF", "is not UTF-8");
    refused("cmd=a " TWO, "\"cmd=a\" is not a flag");
    refused("-engine cmd=/a depth=1", "a match needs two engines");
    refused(FIRST("name=a depth=1"), "-engine number 1: it has no program");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_those_of_fastchess),
        cmocka_unit_test(rounds_and_games_multiply),
        cmocka_unit_test(the_other_flags_become_the_jobs_keys),
        cmocka_unit_test(an_engines_limits_are_in_fastchesss_units),
        cmocka_unit_test(each_has_the_last_word_wherever_it_stands),
        cmocka_unit_test(arguments_are_split_as_a_shell_would_and_never_expanded),
        cmocka_unit_test(programs_are_found_and_named_as_in_fastchess),
        cmocka_unit_test(the_run_is_named_for_its_event_or_its_engines),
        cmocka_unit_test(pgnout_comes_in_both_runners_forms),
        cmocka_unit_test(what_cannot_be_obeyed_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
