#include "base/folder.h"
#include "tests/support/test.h"
#include "worker/cache_room.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char text[256];
} Path;

typedef int Linker(const char *path, const char *name);

static char cache[32];

static int set_up(void **state) {
    (void)state;
    snprintf(cache, sizeof cache, "/tmp/arbiter-cache-XXXXXX");
    return !mkdtemp(cache) || chdir(cache) || mkdir("files", 0700) || mkdir("engines", 0700);
}

static int tear_down(void **state) {
    (void)state;
    folder_remove(cache);
    return chdir("/");
}

static Path file_path(int file, const char *ending) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/files/%064d%s", cache, file, ending);
    return path;
}

static Path engine_path(int engine, const char *ending) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/engines/%032d%s", cache, engine, ending);
    return path;
}

static bool exists(Path path) { return access(path.text, F_OK) == 0; }

static void write_100_bytes(const char *path) {
    int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    assert_int_equal(ftruncate(fd, 100), 0);
    close(fd);
}

static void set_last_use(int engine, time_t unix_s) {
    const struct timespec times[] = {{unix_s, 0}, {unix_s, 0}};
    assert_int_equal(utimensat(AT_FDCWD, engine_path(engine, "").text, times, 0), 0);
}

/* Engines 1 to 3, each with the file of its own number and all with file 0: 400 bytes. They were
 * last used in the order 2, 3, 1. */
static void fill(Linker *linker) {
    write_100_bytes(file_path(0, "").text);
    for (int i = 1; i <= 3; i++) {
        write_100_bytes(file_path(i, "").text);
        assert_int_equal(mkdir(engine_path(i, "").text, 0700), 0);
        assert_int_equal(linker(file_path(i, "").text, engine_path(i, "/program").text), 0);
        assert_int_equal(linker(file_path(0, "").text, engine_path(i, "/net").text), 0);
        set_last_use(i, i == 1 ? 4 : i);
    }
}

static void expect_engines(const char *kept) {
    for (int i = 1; i <= 3; i++) {
        bool is_kept = strchr(kept, '0' + i);
        assert_int_equal(exists(engine_path(i, "")), is_kept);
        assert_int_equal(exists(engine_path(i, "/net")), is_kept);
        assert_int_equal(exists(file_path(i, "")), is_kept);
    }
    assert_int_equal(exists(file_path(0, "")), *kept != '\0');
}

TEST(the_longest_unused_go_first_and_a_shared_file_last) {
    Linker *const linkers[] = {link, symlink};
    for (int i = 0; i < 2; i++) {
        fill(linkers[i]);
        cache_prune(cache, 400);
        expect_engines("123");
        cache_prune(cache, 399);
        expect_engines("13");
        cache_prune(cache, 200);
        expect_engines("1");
        cache_prune(cache, 199);
        expect_engines("");
    }
}

TEST(a_held_engine_stays_and_counts_as_used_until_its_release) {
    fill(link);
    CacheHold hold = {0};
    assert_true(cache_hold(&hold, engine_path(2, "").text));
    set_last_use(2, 1);
    cache_prune(cache, 300);
    expect_engines("12");
    cache_release(&hold);
    cache_prune(cache, 200);
    expect_engines("2");
}

TEST(what_a_fetch_left_goes_only_when_nobody_is_fetching) {
    fill(link);
    write_100_bytes(file_path(7, ".part-0123").text);
    CacheHold fetching = {0};
    assert_true(cache_hold(&fetching, cache));
    cache_prune(cache, 0);
    assert_true(exists(file_path(7, ".part-0123")));
    cache_release(&fetching);
    cache_prune(cache, 400);
    assert_false(exists(file_path(7, ".part-0123")));
    expect_engines("123");
}

TEST(a_users_own_files_are_left_alone) {
    fill(link);
    write_100_bytes("files/notes");
    assert_int_equal(mkdir("engines/mine", 0700), 0);
    write_100_bytes("engines/mine/program");
    assert_int_equal(symlink("../mine", engine_path(1, "/elsewhere").text), 0);
    cache_prune(cache, 0);
    expect_engines("");
    assert_true(exists((Path){"files/notes"}) && exists((Path){"engines/mine/program"}));
}

#define IN_A_CACHE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_CACHE(the_longest_unused_go_first_and_a_shared_file_last),
        IN_A_CACHE(a_held_engine_stays_and_counts_as_used_until_its_release),
        IN_A_CACHE(what_a_fetch_left_goes_only_when_nobody_is_fetching),
        IN_A_CACHE(a_users_own_files_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
