#include "base/thread.h"

#include <string.h>

enum { STACK_SIZE = 2 * 1024 * 1024 };

sigset_t thread_block_signals(void) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    return before;
}

void thread_restore_signals(const sigset_t *before) { pthread_sigmask(SIG_SETMASK, before, NULL); }

bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *argument,
                  Error *err) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    sigset_t before = thread_block_signals();
    int status = pthread_create(thread, &attributes, run, argument);
    thread_restore_signals(&before);
    pthread_attr_destroy(&attributes);
    if (status != 0) return error_failed(err, "cannot start a thread: %s", strerror(status));
    pthread_setname_np(*thread, name);
    return true;
}
