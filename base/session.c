#include "base/session.h"

#include "base/thread.h"

#include <unistd.h>

static void reset_signals(void) {
    /* Ignoring first discards a Ctrl-C that came before the new session began. */
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_IGN);
        signal(number, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

pid_t session_fork(void) {
    sigset_t before = thread_block_signals();
    pid_t child = fork();
    if (child == 0) {
        setsid();
        reset_signals();
    } else {
        thread_restore_signals(&before);
    }
    return child;
}
