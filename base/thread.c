#include "base/thread.h"

#include <signal.h>
#include <string.h>

enum { STACK_SIZE = 2 * 1024 * 1024 };

bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *argument,
                  Error *err) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int status = pthread_create(thread, &attributes, run, argument);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    if (status != 0) return error_failed(err, "cannot start a thread: %s", strerror(status));
    pthread_setname_np(*thread, name);
    return true;
}
