#include "base/thread.h"
#include "base/time.h"
#include "kinds/kinds.h"
#include "tests/support/test.h"
#include "worker/slots.h"

enum { WAKINGS = 50, PATIENCE_MS = 60000 };

static void *take_a_turn(void *slots) {
    slots_lock(slots);
    slots_unlock(slots);
    return NULL;
}

/* How often the thread is seen to have run, up to WAKINGS. */
static int count_wakings(pthread_t thread) {
    clockid_t clock = 0;
    assert_int_equal(pthread_getcpuclockid(thread, &clock), 0);
    struct timespec before = {0}, now = {0};
    int wakings = 0;
    for (int64_t deadline_ms = time_now_ms() + PATIENCE_MS;
         wakings < WAKINGS && time_now_ms() < deadline_ms; before = now) {
        time_sleep_ms(1);
        assert_int_equal(clock_gettime(clock, &now), 0);
        wakings += now.tv_sec != before.tv_sec || now.tv_nsec != before.tv_nsec;
    }
    return wakings;
}

/* Behind hundreds of slots, its turn to be woken may be many seconds away. Here it never comes. */
TEST(the_socket_loop_tries_for_the_lock_without_being_woken) {
    Backlog *backlog = backlog_new(&(Equipment){.kinds = KINDS});
    Wakeup bell = wakeup_open();
    Slots *slots = slots_new(backlog, 1, bell, NULL, NULL);
    slots_lock(slots);
    pthread_t loop;
    assert_true(thread_start(&loop, "loop", take_a_turn, slots, &(Error){0}));
    int wakings = count_wakings(loop);
    slots_unlock(slots);
    pthread_join(loop, NULL);
    slots_free(slots);
    wakeup_close(bell);
    backlog_free(backlog);
    assert_int_equal(wakings, WAKINGS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_socket_loop_tries_for_the_lock_without_being_woken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
