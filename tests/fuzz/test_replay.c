/* Gives the fuzzers' seeds and findings to their targets, which abort if a promise is broken. */
#include "base/log.h"
#include "base/memory.h"
#include "tests/fuzz/targets.h"
#include "tests/support/test.h"

#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *name;
    FuzzTarget *run;
} TARGETS[] = {{"book", fuzz_book}, {"engine", fuzz_engine}, {"fen", fuzz_fen}, {"ggf", fuzz_ggf},
               {"job", fuzz_job},   {"pgn", fuzz_pgn},       {"san", fuzz_san}, {"tree", fuzz_tree},
               {"wire", fuzz_wire}, {"wthor", fuzz_wthor}};

static FuzzTarget *find_target(const char *name) {
    for (size_t i = 0; i < COUNT_OF(TARGETS); i++)
        if (strcmp(TARGETS[i].name, name) == 0) return TARGETS[i].run;
    fail_msg("%s is not in TARGETS", name);
    abort();
}

static bool replay_file(FuzzTarget *target, const char *path) {
    print_error("%s\n", path);
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    size_t length = (size_t)status.st_size;
    char *bytes = memory_new(length, 1);
    FILE *file = fopen(path, "re");
    REQUIRE(file && fread(bytes, 1, length, file) == length);
    fclose(file);
    bool accepted = target(bytes, length);
    free(bytes);
    return accepted;
}

static glob_t find_files(const char *pattern) {
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) fail_msg("nothing matches %s", pattern);
    return found;
}

/* The files are FOLDER/TARGET/NAME. Returns how many were refused. */
static size_t replay_folder(const char *pattern, bool names_refusals) {
    glob_t found = find_files(pattern);
    size_t refused = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char name[16];
        assert_int_equal(sscanf(found.gl_pathv[i], "tests/fuzz/%*[^/]/%15[^/]", name), 1);
        if (replay_file(find_target(name), found.gl_pathv[i])) continue;
        if (names_refusals) print_error("  is refused\n");
        refused++;
    }
    globfree(&found);
    return refused;
}

/* One that a change of format has left behind would keep its fuzzer among the first errors. */
TEST(every_seed_is_accepted) { assert_int_equal(replay_folder("tests/fuzz/seeds/*/*", true), 0); }

TEST(no_finding_breaks_a_promise) { replay_folder("tests/fuzz/findings/*/*", false); }

TEST(no_sample_breaks_a_promise) {
    FILE *list = fopen("tests/fuzz/samples.txt", "re");
    REQUIRE(list);
    for (char name[16], pattern[128]; fscanf(list, "%15s %127s", name, pattern) == 2;) {
        glob_t found = find_files(pattern);
        for (size_t i = 0; i < found.gl_pathc; i++)
            replay_file(find_target(name), found.gl_pathv[i]);
        globfree(&found);
    }
    fclose(list);
}

int main(void) {
    REQUIRE(chdir(TEST_DATA "/../..") == 0);
    log_as_service(LOG_LEVEL_ERROR, LOG_FORMAT_TEXT);
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_seed_is_accepted),
                                       cmocka_unit_test(no_finding_breaks_a_promise),
                                       cmocka_unit_test(no_sample_breaks_a_promise)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
