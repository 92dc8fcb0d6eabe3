#include "tests/support/test.h"
#include "worker/meter.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { HELD_BYTES = 64 << 20, BURNT_US = 60000 };

static int64_t used_us(int who) {
    struct rusage used;
    getrusage(who, &used);
    return (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * INT64_C(1000000) +
           used.ru_utime.tv_usec + used.ru_stime.tv_usec;
}

/* A grandchild takes memory and time, writes to `ready`, and ends when `hold` is closed. */
static _Noreturn void be_wrapper(int ready, int hold) {
    if (fork() != 0) _exit(wait(NULL) < 0);
    bool held = mmap(NULL, HELD_BYTES, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0) != MAP_FAILED;
    while (clock() < BURNT_US) {
    }
    char byte = 0;
    _exit(!held || write(ready, &byte, 1) != 1 || read(hold, &byte, 1) != 0);
}

TEST(a_grandchild_counts_while_it_lives_and_its_time_once_after_it_has_ended) {
    Meter meter = {0};
    const Usage before = meter_read(&meter);
    int ready[2], hold[2];
    assert_int_equal(pipe(ready), 0);
    assert_int_equal(pipe(hold), 0);
    pid_t child = fork();
    if (child == 0) {
        close(hold[1]);
        be_wrapper(ready[1], hold[0]);
    }
    close(ready[1]);
    char byte = 0;
    assert_int_equal(read(ready[0], &byte, 1), 1);
    const Usage during = meter_read(&meter);
    close(hold[1]);
    assert_int_equal(waitpid(child, NULL, 0), child);
    const Usage after = meter_read(&meter);

    /* The grandchild also shares our own pages. */
    assert_in_range(during.rss_bytes - before.rss_bytes, HELD_BYTES - HELD_BYTES / 8,
                    HELD_BYTES + HELD_BYTES / 8 + 2 * before.rss_bytes);
    assert_true(after.rss_bytes < before.rss_bytes + HELD_BYTES / 4);
    int64_t all_us = used_us(RUSAGE_SELF) + used_us(RUSAGE_CHILDREN) + 10;
    assert_in_range(during.cpu_us, before.cpu_us + BURNT_US, after.cpu_us);
    assert_in_range(after.cpu_us, used_us(RUSAGE_CHILDREN), all_us);
    meter_free(&meter);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grandchild_counts_while_it_lives_and_its_time_once_after_it_has_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
