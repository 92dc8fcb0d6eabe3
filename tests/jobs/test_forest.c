#include "base/memory.h"
#include "jobs/forest.h"
#include "jobs/kind.h"
#include "jobs/node.h"
#include "tests/support/test.h"

#include <ftw.h>
#include <jansson.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* A kind that has nothing but trees. */
typedef struct {
    KindSettings base;
    Forest forest;
} Grove;

static Forest *forest_of(const Job *job) { return &((Grove *)job->settings)->forest; }

static bool read_grove(Job *job, const Node *root, Error *err) {
    Grove *grove = memory_new(1, sizeof *grove);
    job->settings = &grove->base;
    ForestUse use = node_get(root, "check") ? FOREST_TO_CHECK : FOREST_TO_PLAY;
    return forest_read(root, job, use, forest_of(job), err);
}

static void write_grove(const Job *job, json_t *root) {
    json_object_set_new(root, "trees", forest_to_json(forest_of(job)));
}

static void free_grove(KindSettings *settings) {
    forest_clear(&((Grove *)settings)->forest);
    free(settings);
}

static bool open_grove(Job *job, Error *err) { return forest_open(forest_of(job), job, err); }

static int64_t keep_games(const Job *job, int64_t games) {
    (void)job;
    return games;
}

static const Kind GROVE = {.name = "grove",
                           .keys = (const char *const[]){"trees", "check", NULL},
                           .read = read_grove,
                           .write = write_grove,
                           .free_settings = free_grove,
                           .open_annex = open_grove,
                           .round_games = keep_games};
static const Kind *const GROVES[] = {&GROVE, NULL};

static char folder[] = "/tmp/arbiter-forest-XXXXXX";

static void put(const char *path, const char *text) {
    FILE *file = fopen(path, "we");
    REQUIRE(file && fputs(text, file) != EOF && fclose(file) == 0);
}

static int make_files(void **state) {
    (void)state;
    REQUIRE(mkdtemp(folder) && chdir(folder) == 0);
    static const char *const FOLDERS[] = {"jobs", "jobs/mine", "jobs/mine/deep", "jobs/mine/.git",
                                          "jobs/empty"};
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) REQUIRE(mkdir(FOLDERS[i], 0700) == 0);
    put("jobs/mine/b.pgn", "1. e4 e5 *\n");
    put("jobs/mine/a.tsv", "name\tpgn\nEnglish\t1. c4\n");
    put("jobs/mine/deep/c.PGN", "1. d4 d5 *\n");
    put("jobs/mine/.git/d.pgn", "1. d4 *\n");
    put("jobs/mine/README.md", "1. e4 is best\n");
    put("jobs/mine/package.json", "{}\n");
    put("jobs/mine/expected.tsv", "file\tkind\n");
    put("jobs/b.pgn", "1. Nf3 *\n");
    put("jobs/bad.pgn", "1. e4 e4 *\n");
    REQUIRE(symlink("..", "jobs/mine/loop") == 0 && mkfifo("jobs/mine/pipe.pgn", 0600) == 0);
    return 0;
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *at) {
    (void)status, (void)type, (void)at;
    return remove(path);
}

static int remove_files(void **state) {
    (void)state;
    return nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

static Job *read_job(const char *path, const char *text) {
    Error err = {0};
    put(path, text);
    Job *job = job_read(path, NULL, GROVES, &err);
    assert_string_equal(err.text, "");
    REQUIRE(job);
    return job;
}

/* As `id:colour:defenses`, with ! for one that is named. */
static void expect_trees(const Job *job, const char *expected) {
    Buffer list = {0};
    for (int i = 0; i < forest_of(job)->count; i++) {
        const JobTree *tree = &forest_of(job)->trees[i];
        buffer_add_format(&list, "%s%s:%s:%d%s", i ? " " : "", tree->id,
                          tree->has_color ? COLOR_NAMES[tree->color] : "", tree->defense_count,
                          tree->is_named ? "!" : "");
    }
    assert_string_equal(buffer_text(&list), expected);
    buffer_free(&list);
}

#define MIXED                                                                                      \
    "trees: [ruy-lopez, {file: mine, color: black}, {file: b.pgn, id: reti, color: white}]"
#define MIXED_TREES "ruy-lopez:white:4! a:black:0 b:black:0 c:black:0 reti:white:0!"

TEST(ids_folders_and_files_come_in_the_order_of_the_job) {
    Job *job = read_job("jobs/job.yaml", MIXED);
    expect_trees(job, MIXED_TREES);
    assert_int_equal(forest_of(job)->count_with_shipped, 5 + 9);
    assert_string_equal(forest_of(job)->trees[5].id, "italian-game");
    assert_string_equal(forest_of(job)->trees[6].id, "london-system");
    job_free(job);

    job = read_job("jobs/job.yaml", "trees: all");
    assert_int_equal(forest_of(job)->count, 10);
    assert_int_equal(forest_of(job)->count_with_shipped, 10);
    job_free(job);
}

TEST(a_stored_job_needs_no_file_and_gets_its_trees_from_the_annex) {
    Error err = {0};
    Job *job = read_job("jobs/job.yaml", MIXED);
    char *json = job_to_json(job);
    REQUIRE(rename("jobs", "gone") == 0);
    Job *stored = job_from_json(json, strlen(json), GROVES, &err);
    assert_string_equal(err.text, "");
    expect_trees(stored, MIXED_TREES);
    const JobTree *trees = forest_of(stored)->trees;
    assert_null(trees[0].tree);
    assert_string_equal(trees[0].defense_ids[3], "breyer");

    buffer_add(&stored->annex.bytes, job->annex.bytes.data, job->annex.bytes.length);
    assert_true(job_open_annex(stored, &err));
    REQUIRE(rename("gone", "jobs") == 0);
    assert_ptr_equal(forest_of(stored)->trees, trees);
    assert_int_equal(forest_of(stored)->count_with_shipped, 14);
    for (int i = 0; i < 14; i++) {
        const JobTree *original = &forest_of(job)->trees[i];
        assert_string_equal(trees[i].id, original->id);
        assert_int_equal(trees[i].color, original->color);
        assert_int_equal(tree_facts(trees[i].tree)->place_count,
                         tree_facts(original->tree)->place_count);
    }

    stored->annex.bytes.length--;
    assert_false(forest_open(forest_of(stored), stored, &err));
    stored->annex.bytes.data[strlen("arbiter forest ")] = '9';
    assert_false(forest_open(forest_of(stored), stored, &err));
    assert_contains(err.text, "upgrade");
    free(json);
    job_free(stored);
    job_free(job);
}

TEST(a_stored_job_runs_again_as_a_file_in_another_folder) {
    Job *job = read_job("jobs/job.yaml", MIXED);
    char *json = job_to_json(job);
    Job *again = read_job("jobs/empty/.copy.json", json);
    char *json_again = job_to_json(again);
    assert_string_equal(json_again, json);
    free(json_again);
    free(json);
    job_free(again);
    job_free(job);
}

TEST(a_job_that_checks_takes_faulty_trees_and_repeated_ids) {
    Job *job = read_job("jobs/job.yaml", "check: yes\ntrees: [b.pgn, mine/b.pgn, bad.pgn]");
    expect_trees(job, "b::0! b-2::0! bad::0!");
    const Forest *forest = forest_of(job);
    assert_int_equal(forest->count_with_shipped, 3);
    assert_int_equal(forest->trees[0].findings.count, 0);
    assert_int_equal(forest->trees[1].findings.list[0].kind, FINDING_DUPLICATE_ID);
    assert_int_equal(forest->trees[2].findings.list[0].kind, FINDING_ILLEGAL_MOVE);
    job_free(job);
}

TEST(a_bad_entry_is_refused_with_its_line_and_a_remedy) {
    static const char *const CASES[][2] = {
        {"seed: 1", "names no tree"},
        {"trees: []", "names no tree"},
        {"trees:\n- ruy-lopez\n- italain-game", "job.yaml:3: \"italain-game\" is neither a shipped "
                                                "tree nor a file; did you mean \"italian-game\"?"},
        {"trees: najdorf", "did you mean \"sicilian-najdorf\"?"},
        {"trees: nowhere.pgn", "jobs/nowhere.pgn"},
        {"trees: empty", "jobs/empty holds no tree"},
        {"trees: b.pgn", "does not say which side"},
        {"trees: {file: bad.pgn, color: white}", "jobs/bad.pgn:1: e4 e4: "},
        {"trees: {file: b.pgn, colour: white}", "did you mean \"color\"?"},
        {"trees: {file: b.pgn, color: red}", "white or black"},
        {"trees: {color: white}", "add file:"},
        {"trees: {file: mine, id: x}", "stands for several"},
        {"trees: [all, caro-kann]", "caro-kann is listed twice"},
        {"trees: [{file: b.pgn, color: white}, {file: mine, color: white}]",
         "jobs/mine/b.pgn has the id \"b\", as jobs/b.pgn has"},
        {"game: chess960\ntrees: all", "no tree ships for chess960"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error err = {0};
        put("jobs/job.yaml", CASES[i][0]);
        assert_null(job_read("jobs/job.yaml", NULL, GROVES, &err));
        assert_contains(err.text, CASES[i][1]);
        assert_int_equal(err.kind, ERROR_INPUT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_folders_and_files_come_in_the_order_of_the_job),
        cmocka_unit_test(a_stored_job_needs_no_file_and_gets_its_trees_from_the_annex),
        cmocka_unit_test(a_stored_job_runs_again_as_a_file_in_another_folder),
        cmocka_unit_test(a_job_that_checks_takes_faulty_trees_and_repeated_ids),
        cmocka_unit_test(a_bad_entry_is_refused_with_its_line_and_a_remedy),
    };
    return cmocka_run_group_tests(tests, make_files, remove_files);
}
