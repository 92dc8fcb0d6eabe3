#include "tests/support/test.h"

#include "base/memory.h"
#include "base/thread.h"
#include "base/time.h"
#include "dashboards/web/recent.h"

#include <stdatomic.h>
#include <stdio.h>

enum { CROWD = 8 };

static _Atomic int64_t now;
static atomic_int makings, clock_readings;

static int64_t read_clock(void) {
    clock_readings++;
    return now;
}

static Recent *begin(void) {
    now = 0;
    makings = 0;
    clock_readings = 0;
    return recent_new(read_clock);
}

/* The status is the number of the making. `size` is that of the body, or NULL. */
static Answer make(void *size) {
    size_t length = size ? *(size_t *)size : 0;
    return (Answer){(unsigned)++makings, memset(memory_new(length + 1, 1), ' ', length)};
}

static unsigned ask(Recent *recent, const char *question, size_t size) {
    Answer answer = recent_answer(recent, question, make, &size);
    assert_int_equal(strlen(answer.body), size);
    free(answer.body);
    return answer.status;
}

TEST(an_answer_serves_its_own_question_for_a_second) {
    Recent *recent = begin();
    assert_int_equal(ask(recent, "a", 1), 1);
    assert_int_equal(ask(recent, "b", 2), 2);
    now = 999;
    assert_int_equal(ask(recent, "a", 1), 1);
    now = 1000;
    assert_int_equal(ask(recent, "a", 1), 3);
    recent_free(recent);
}

TEST(past_its_limits_it_answers_and_keeps_nothing) {
    Recent *recent = begin();
    assert_int_equal(ask(recent, "large", RECENT_BYTES_MAX + 1), 1);
    assert_int_equal(ask(recent, "large", 1), 2);
    char question[16];
    for (int i = 1; i < RECENT_ANSWERS_MAX; i++) {
        snprintf(question, sizeof question, "%d", i);
        ask(recent, question, 1);
    }
    assert_int_equal(ask(recent, "extra", 1), RECENT_ANSWERS_MAX + 2);
    assert_int_equal(ask(recent, "extra", 1), RECENT_ANSWERS_MAX + 3);
    assert_int_equal(ask(recent, "large", 1), 2);
    recent_free(recent);
}

/* Each asker reads the clock as it arrives. */
static Answer make_once_all_have_asked(void *context) {
    while (clock_readings < CROWD) time_sleep_ms(1);
    return make(context);
}

static void *ask_in_thread(void *recent) {
    return recent_answer(recent, "a", make_once_all_have_asked, NULL).body;
}

TEST(those_who_ask_while_it_is_being_made_wait_for_it) {
    Recent *recent = begin();
    pthread_t threads[CROWD];
    for (int i = 0; i < CROWD; i++)
        assert_true(thread_start(&threads[i], "asker", ask_in_thread, recent, &(Error){0}));
    for (int i = 0; i < CROWD; i++) {
        void *body = NULL;
        pthread_join(threads[i], &body);
        assert_non_null(body);
        free(body);
    }
    assert_int_equal(makings, 1);
    recent_free(recent);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_serves_its_own_question_for_a_second),
        cmocka_unit_test(past_its_limits_it_answers_and_keeps_nothing),
        cmocka_unit_test(those_who_ask_while_it_is_being_made_wait_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
