#include "base/suspension.h"

#include "base/time.h"

#include <pthread.h>
#include <signal.h>

enum { FREEZE_MS = 2000 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static sigset_t continued;
static int64_t asked_ms;
static uint64_t count;

void suspension_watch(void) {
    sigemptyset(&continued);
    sigaddset(&continued, SIGCONT);
    pthread_sigmask(SIG_BLOCK, &continued, NULL);
    asked_ms = time_now_ms();
}

uint64_t suspension_count(void) {
    pthread_mutex_lock(&lock);
    int64_t now_ms = time_now_ms();
    if (sigtimedwait(&continued, NULL, &(struct timespec){0}) > 0 || now_ms - asked_ms > FREEZE_MS)
        count++;
    asked_ms = now_ms;
    uint64_t seen = count;
    pthread_mutex_unlock(&lock);
    return seen;
}
